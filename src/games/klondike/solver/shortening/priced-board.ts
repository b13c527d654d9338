import { bitLength, countBits } from '../../../../solver/bits.ts';
import { ALL_CARDS, packCard, twins } from '../bits.ts';
import { Board, GOES_HOME, TALON, UP } from '../board.ts';
import type { Setup } from '../setup.ts';
import { wasteTop, withinPass } from '../talon.ts';

/** The words that `save` writes. */
export const BOARD_WORDS = 5;

/** The bit of a card's kind: black ranks in the low half of a word, red ranks in the high. */
function kindBit(card: number): number {
  return 1 << ((card & 15) | ((card >> 5) << 4));
}

/**
 * A board that knows what a step costs in real moves. That takes two things which a verdict can do without: where
 * the turning stands under every rule set, and which of two twins a guest lies on.
 */
export class PricedBoard {
  readonly board: Board;
  /** The kinds whose guests lie on the twin in the other half of the word from their own. */
  #crossed = 0;
  /** The kinds whose first guest had both twins to choose from. The choice is made once it matters. */
  #undecided = 0;

  constructor(setup: Setup) {
    this.board = new Board(setup);
  }

  loadStart(): void {
    this.board.loadStart();
    this.#crossed = this.#undecided = 0;
    for (const { faceUp } of this.board.setup.position.columns) {
      faceUp.slice(1).forEach((guest, below) => this.#pin(packCard(guest), packCard(faceUp[below]!)));
    }
  }

  save(words: Int32Array, at: number): void {
    const { board } = this;
    words[at] = board.firstKey;
    words[at + 1] = board.secondKey;
    words[at + 2] = board.cursor;
    words[at + 3] = this.#crossed;
    words[at + 4] = this.#undecided;
  }

  load(words: Int32Array, at: number): void {
    this.board.load(words[at]!, words[at + 1]!, words[at + 2]!);
    this.#crossed = words[at + 3]!;
    this.#undecided = words[at + 4]!;
  }

  copy(other: PricedBoard): void {
    this.board.copy(other.board);
    this.#crossed = other.#crossed;
    this.#undecided = other.#undecided;
  }

  /** The cards of a colour that have a guest on them, where that is decided. */
  covered(colour: number): number {
    const crossed = bothHalves(this.#crossed, colour);
    const straight = (this.board.guests(colour ^ 1) << 1) & ALL_CARDS;
    return ((straight & ~crossed) | (twins(straight) & crossed)) & ~bothHalves(this.#undecided, colour);
  }

  /** Makes a legal step, and gives the moves it takes with its turning or its hop. */
  make(step: number): number {
    const { board } = this;
    const card = step & ~GOES_HOME;
    const goesHome = step !== card;
    let moves = 1;
    if (!goesHome) this.#lay(card);
    else if (board.sets[UP + (card >> 5)]! & (1 << card)) moves += this.#uncover(card);
    if (board.sets[TALON + (card >> 5)]! & (1 << card)) {
      const place = board.setup.placeOf[card]!;
      moves += this.#turnsTo(1 << place);
      board.move(card, goesHome);
      // One cut for each split of the talon, so that equal states have equal cursors.
      board.cut = bitLength(wasteTop(board.talon, place));
    } else board.move(card, goesHome);
    return moves;
  }

  #turnsTo(place: number): number {
    const { talon, cut, setup } = this.board;
    const stock = talon & (-1 << cut);
    const upToPlace = 2 * place - 1;
    if (withinPass(talon, cut, setup.draw) & place) return turnsThrough(stock & upToPlace, setup.draw);
    return turnsThrough(stock, setup.draw) + 1 + turnsThrough(talon & upToPlace, setup.draw);
  }

  #lay(card: number): void {
    const colour = card >> 5;
    const isKing = (card & 15) === 12;
    if (isKing || this.board.guests(colour) & (1 << (card ^ 16))) return;
    const host = (card ^ 32) + 1;
    const hosts = this.board.sets[UP + (colour ^ 1)]!;
    this.#pin(card, hosts & (1 << host) ? host : host ^ 16);
    if (hosts & twins(hosts) & (1 << host)) this.#undecided |= kindBit(host);
  }

  /** Leaves any guest of the card's kind on its twin, and gives the hops that this takes. */
  #uncover(card: number): number {
    if ((card & 15) === 0) return 0;
    const hops = this.covered(card >> 5) & (1 << card) ? 1 : 0;
    const guest = (card ^ 32) - 1;
    this.#pin(this.board.guests(guest >> 5) & (1 << guest) ? guest : guest ^ 16, card ^ 16);
    return hops;
  }

  #pin(guest: number, host: number): void {
    const kind = kindBit(host);
    this.#undecided &= ~kind;
    this.#crossed = (guest ^ host) & 16 ? this.#crossed | kind : this.#crossed & ~kind;
  }
}

function bothHalves(kinds: number, colour: number): number {
  const ranks = (kinds >> (colour << 4)) & 0xffff;
  return ranks | (ranks << 16);
}

export function turnsThrough(places: number, draw: number): number {
  const cards = countBits(places);
  return draw === 1 ? cards : ((cards + 2) / 3) | 0;
}
