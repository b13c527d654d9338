import { COLUMN_COUNT, type KlondikePosition, passesLeft } from '../position.ts';
import { KINGS, packCard } from './bits.ts';
import type { Pruning } from './pruning.ts';

/** Room for each column in the tables below, which are indexed by column * DEPTHS + depth. */
export const DEPTHS = 8;
// A copy of these is quicker to make than a new array is to fill.
const NO_CARDS = Array.from({ length: COLUMN_COUNT * DEPTHS }, () => -1);
const ZEROS = Array.from({ length: 64 }, () => 0);
const TALON_CARDS = 24;

/** Ways to make the game easier, so that losing the easier game proves the real one lost. */
export interface Easing {
  readonly takeBack?: true;
  /** Only so many cards at the start of the talon must be turned to. The last of them always comes up. */
  readonly orderedCards?: number;
}

/**
 * What stays the same throughout a search. A column's "base" is its lowest face-up card, as long as that has
 * never moved, and its "depth" counts the base and the face-down cards. Every other face-up card is a "guest",
 * lying on a host or, if it is a king, on an empty column.
 */
export class Setup {
  readonly draw: number;
  readonly takeBack: boolean;
  readonly limitedPasses: boolean;
  /** The talon places that must be turned to. The other cards are "free": always playable. */
  readonly orderedPlaces: number;
  readonly freeCards = new Int32Array(2);
  readonly pruning: Pruning;

  /** The base of a column at each depth. */
  readonly bases = NO_CARDS.slice();
  /** The depth that a column has once its base leaves. It skips a king at the bottom, which is a guest. */
  readonly depthAfter = ZEROS.slice();
  /** For a card, its column or its place in the talon. */
  readonly placeOf = ZEROS.slice();
  readonly talonCards: number[] = [];
  readonly position: KlondikePosition;
  /** 0 when passes are unlimited, where it is not counted. */
  readonly passesLeft: number;

  constructor(position: KlondikePosition, pruning: Pruning, easing: Easing = {}) {
    checkFits(position);
    const { rules } = position;
    this.position = position;
    this.pruning = pruning;
    this.draw = rules.draw;
    this.takeBack = easing.takeBack ?? rules.takeBack;
    this.limitedPasses = rules.passes !== 'unlimited' && easing.orderedCards !== 0;
    const isAllFree = rules.draw === 1 && !this.limitedPasses;
    this.orderedPlaces = isAllFree ? 0 : (1 << (easing.orderedCards ?? TALON_CARDS)) - 1;
    this.passesLeft = this.limitedPasses ? passesLeft(position) : 0;
    for (const card of position.waste) this.#addToTalon(packCard(card));
    for (const card of position.stock) this.#addToTalon(packCard(card));
    for (let column = 0; column < COLUMN_COUNT; column++) {
      const { faceDown, faceUp } = position.columns[column]!;
      for (let index = 0; index < faceDown.length; index++)
        this.#addBase(column, index + 1, packCard(faceDown[index]!));
      if (faceUp.length > 0) this.#addBase(column, faceDown.length + 1, packCard(faceUp[0]!));
    }
  }

  #addToTalon(card: number): void {
    const place = this.talonCards.push(card) - 1;
    this.placeOf[card] = place;
    if (!(this.orderedPlaces & (1 << place))) this.freeCards[card >> 5]! |= 1 << card;
  }

  #addBase(column: number, depth: number, card: number): void {
    const at = column * DEPTHS + depth;
    this.bases[at] = card;
    this.depthAfter[at] = depth === 2 && (1 << this.bases[at - 1]!) & KINGS ? 0 : depth - 1;
    this.placeOf[card] = column;
  }
}

/** A position past what the keys can hold would be confused with others, and no real game reaches one. */
function checkFits({ columns, stock, waste }: KlondikePosition): void {
  const isTooDeep = columns.some(({ faceDown }) => faceDown.length >= DEPTHS - 1);
  if (columns.length !== COLUMN_COUNT || isTooDeep || stock.length + waste.length > TALON_CARDS) {
    throw new RangeError(
      'A Klondike position has 7 columns of at most 6 face-down cards, and at most 24 cards in the stock and waste',
    );
  }
}
