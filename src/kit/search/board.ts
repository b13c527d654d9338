import { KING } from '../../cards/card.ts';
import { lowestBitIndex } from '../../solver/bits.ts';
import type { KitPosition } from '../position.ts';
import { cardIn, DRAW_STEP, HOME, type Step, STOCK, targetIn, turnsIn } from './steps.ts';
import { CARDS, indexOf, NONE, RANK_OF, type Tables } from './tables.ts';

/** The room for each pile in `cards`. */
export const PILE = 64;

/** What the key says of a card in a game with building, beside the card that it lies on. */
const ON_FELT = CARDS + 1;
const FACE_DOWN = 128;
const GONE = 127;
/** The last word of a key has the waste's top, or else the stock's size, above the cards' own bits. */
const CARD_BITS = 20;

/** A position that is changed in place, for the searches. A test holds it to the plain rules. */
export class Board {
  readonly tables: Tables;
  /** Each pile from its deepest card. */
  readonly cards: Uint8Array;
  readonly heights: Uint8Array;
  readonly faceDown: Uint8Array;
  /** `NONE` if the pile is empty, or its top card is face down. */
  readonly tops: Uint8Array;
  /** For each card: a pile, `STOCK` or `HOME`, and its place in that pile. */
  readonly pileOf = new Uint8Array(CARDS);
  readonly placeOf = new Uint8Array(CARDS);
  /** How many of each rank there are. */
  readonly ranksInTableau = new Uint8Array(KING);
  readonly ranksInStock = new Uint8Array(KING);
  /** The next card comes last. */
  readonly stock = new Uint8Array(CARDS);
  stockSize = 0;
  inTableau = 0;
  allFaceDown = 0;
  /** The card that went home or was turned last. */
  wasteTop = NONE;
  /** The piles that have cards, and those of them that no other pile lies on, as bits. */
  filled = 0;
  open = 0;
  /** While it is set, an uncovered card stays face down. */
  isBlindfolded = false;
  /** The piles in which the last step uncovered a face-down card, as bits. */
  uncovered = 0;
  /** Whether the order of the columns makes no difference. It does where known cards will be dealt onto them. */
  areColumnsAlike = true;
  /** How many steps can be undone. */
  depth = 0;
  /** The steps that have been played, as a measure of work. */
  work = 0;
  /** Whole, and no hash, so that a search which runs dry is a proof. */
  readonly #key: Int32Array;
  readonly #keyBytes: Uint8Array;
  /** Each step that can be undone, and beside it its source with the waste's top before it, and the piles that it turned. */
  readonly #steps: Step[] = [];
  readonly #sources: number[] = [];
  readonly #turned: number[] = [];

  constructor(tables: Tables) {
    this.tables = tables;
    this.cards = new Uint8Array(tables.piles * PILE);
    this.heights = new Uint8Array(tables.piles);
    this.faceDown = new Uint8Array(tables.piles);
    this.tops = new Uint8Array(tables.piles);
    // Without building, a card is either where it was dealt or gone, and a bit tells which.
    this.#key = new Int32Array(tables.builds ? CARDS / 4 + 1 : 2);
    this.#keyBytes = new Uint8Array(this.#key.buffer);
  }

  /** `isGuess` says that the hidden cards could as well lie in any other order. */
  load({ tableau, stock, home }: KitPosition, isGuess = false): this {
    this.areColumnsAlike = isGuess || this.tables.homeKind !== 'discard' || stock.length === 0;
    for (const counts of [this.heights, this.faceDown, this.ranksInTableau, this.ranksInStock, this.#key])
      counts.fill(0);
    this.pileOf.fill(HOME);
    this.tops.fill(NONE);
    this.depth = this.filled = this.open = this.uncovered = 0;
    this.inTableau = this.allFaceDown = this.stockSize = 0;
    if (this.tables.builds) this.#keyBytes.fill(GONE, 0, CARDS);
    for (const [pile, { faceDown, faceUp }] of tableau.entries()) {
      for (const card of faceDown) this.#put(indexOf(card), pile);
      for (const card of faceUp) this.#put(indexOf(card), pile);
      for (let count = 0; count < faceDown.length; count++) this.#turnDown(pile);
    }
    for (const card of stock.toReversed()) this.#putInStock(indexOf(card));
    this.wasteTop = home.length > 0 ? indexOf(home.at(-1)!) : NONE;
    return this;
  }

  get isWon(): boolean {
    const { cardsLeftInWin, homeKind } = this.tables;
    return this.inTableau === cardsLeftInWin && (homeKind === 'waste' || this.stockSize === 0);
  }

  /** The cards that have yet to go home. */
  get toClear(): number {
    const { cardsLeftInWin, homeKind } = this.tables;
    return this.inTableau - cardsLeftInWin + (homeKind === 'waste' ? 0 : this.stockSize);
  }

  /** The steps that can be undone. */
  get line(): Step[] {
    return this.#steps.slice(0, this.depth);
  }

  /** It is good until the next step. It leaves out a stock that is turned onto the waste, where more is never worse. */
  get key(): Int32Array {
    const key = this.#key;
    const rest = this.tables.homeKind === 'waste' ? this.tables.alike[this.wasteTop]! : this.stockSize;
    key[key.length - 1] = (key[key.length - 1]! & ((1 << CARD_BITS) - 1)) | (rest << CARD_BITS);
    return key;
  }

  play(step: Step): void {
    const card = cardIn(step);
    const { wasteTop } = this;
    const from = step === DRAW_STEP ? STOCK : this.pileOf[card]!;
    this.work++;
    for (let turns = turnsIn(step); turns > 0; turns--) this.#takeFromStock();
    if (step === DRAW_STEP) this.#draw();
    else if (targetIn(step) === HOME) this.wasteTop = this.#take(from);
    else this.#shift(card, targetIn(step));
    this.uncovered = step === DRAW_STEP || this.allFaceDown === 0 ? 0 : this.#uncoveredBy(from);
    const turned = this.isBlindfolded ? 0 : this.uncovered;
    for (let piles = turned; piles !== 0; piles &= piles - 1) this.#turnUp(lowestBitIndex(piles));
    this.#steps[this.depth] = step;
    this.#sources[this.depth] = from | (wasteTop << 8);
    this.#turned[this.depth++] = turned;
  }

  undo(): void {
    const step = this.#steps[--this.depth]!;
    const source = this.#sources[this.depth]!;
    const from = source & 255;
    for (let piles = this.#turned[this.depth]!; piles !== 0; piles &= piles - 1)
      this.#turnDown(lowestBitIndex(piles));
    if (step === DRAW_STEP) this.#undraw();
    else if (targetIn(step) === HOME) this.#put(cardIn(step), from);
    else this.#shift(cardIn(step), from);
    for (let turns = turnsIn(step); turns > 0; turns--) this.#putInStock(this.stock[this.stockSize]!);
    this.wasteTop = source >> 8;
    this.uncovered = 0;
  }

  undoTo(depth: number): void {
    while (this.depth > depth) this.undo();
  }

  #uncoveredBy(from: number): number {
    let piles = this.tops[from] === NONE ? 1 << from : 0;
    for (let under = this.tables.beneath[from]!; under !== 0; under &= under - 1)
      if (this.tops[lowestBitIndex(under)] === NONE) piles |= under & -under;
    return piles & this.open;
  }

  #turnUp(pile: number): void {
    const card = this.cards[pile * PILE + --this.faceDown[pile]!]!;
    this.allFaceDown--;
    this.tops[pile] = card;
    if (this.tables.builds) this.#keyBytes[card]! ^= FACE_DOWN;
  }

  #turnDown(pile: number): void {
    const card = this.cards[pile * PILE + this.faceDown[pile]!++]!;
    this.allFaceDown++;
    if (this.tops[pile] === card) this.tops[pile] = NONE;
    if (this.tables.builds) this.#keyBytes[card]! ^= FACE_DOWN;
  }

  #draw(): void {
    if (this.tables.homeKind === 'waste') this.wasteTop = this.#takeFromStock();
    else for (let pile = 0; pile < this.tables.piles; pile++) this.#put(this.#takeFromStock(), pile);
  }

  #undraw(): void {
    if (this.tables.homeKind === 'waste') this.#putInStock(this.wasteTop);
    else for (let pile = this.tables.piles - 1; pile >= 0; pile--) this.#putInStock(this.#take(pile));
  }

  #takeFromStock(): number {
    const card = this.stock[--this.stockSize]!;
    this.ranksInStock[RANK_OF[card]!]!--;
    this.pileOf[card] = HOME;
    return card;
  }

  #putInStock(card: number): void {
    this.stock[this.stockSize++] = card;
    this.ranksInStock[RANK_OF[card]!]!++;
    this.pileOf[card] = STOCK;
  }

  #take(pile: number): number {
    const card = this.cards[pile * PILE + this.heights[pile]! - 1]!;
    this.#setHeight(pile, this.heights[pile]! - 1);
    this.pileOf[card] = HOME;
    this.inTableau--;
    this.ranksInTableau[RANK_OF[card]!]!--;
    if (this.tables.builds) this.#keyBytes[card] = GONE;
    else this.#key[card >> 5]! ^= 1 << card;
    return card;
  }

  #put(card: number, pile: number): void {
    const place = this.heights[pile]!;
    if (this.tables.builds) this.#keyBytes[card] = this.#supportAt(pile, place);
    else this.#key[card >> 5]! ^= 1 << card;
    this.#lay(card, pile, place);
    this.#setHeight(pile, place + 1);
    this.inTableau++;
    this.ranksInTableau[RANK_OF[card]!]!++;
  }

  /** Moves a card with all that lie on it. */
  #shift(card: number, to: number): void {
    const from = this.pileOf[card]!;
    const first = this.placeOf[card]!;
    let place = this.heights[to]!;
    this.#keyBytes[card] = this.#supportAt(to, place);
    for (let at = first; at < this.heights[from]!; at++)
      this.#lay(this.cards[from * PILE + at]!, to, place++);
    this.#setHeight(from, first);
    this.#setHeight(to, place);
  }

  #supportAt(pile: number, place: number): number {
    if (place > 0) return this.cards[pile * PILE + place - 1]!;
    return this.areColumnsAlike ? ON_FELT : ON_FELT + pile;
  }

  #lay(card: number, pile: number, place: number): void {
    this.cards[pile * PILE + place] = card;
    this.pileOf[card] = pile;
    this.placeOf[card] = place;
  }

  #setHeight(pile: number, height: number): void {
    const wasEmpty = this.heights[pile] === 0;
    this.heights[pile] = height;
    this.tops[pile] = height > this.faceDown[pile]! ? this.cards[pile * PILE + height - 1]! : NONE;
    if (wasEmpty === (height === 0)) return;
    this.filled ^= 1 << pile;
    this.#updateOpen(pile);
    for (let under = this.tables.beneath[pile]!; under !== 0; under &= under - 1)
      this.#updateOpen(lowestBitIndex(under));
  }

  #updateOpen(pile: number): void {
    const bit = 1 << pile;
    const isFree = (this.filled & this.tables.covers[pile]!) === 0;
    this.open = (this.open & ~bit) | (isFree ? this.filled & bit : 0);
  }
}
