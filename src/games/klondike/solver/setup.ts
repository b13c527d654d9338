import { KING, rankOf } from '../../../cards/card.ts';
import { COLUMN_COUNT, type KlondikePosition, passesLeft } from '../position.ts';
import { packCard } from './bits.ts';
import type { Pruning } from './pruning.ts';

/** Room for each column in the tables below, which are indexed by column * DEPTHS + depth. */
export const DEPTHS = 8;
const NO_CARD = -1;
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
  readonly bases: number[] = Array<number>(COLUMN_COUNT * DEPTHS).fill(NO_CARD);
  /** The depth that a column has once its base leaves. It skips a king at the bottom, which is a guest. */
  readonly depthAfter: number[] = Array<number>(COLUMN_COUNT * DEPTHS).fill(0);
  /** For a card, its column or its place in the talon. */
  readonly placeOf: number[] = Array<number>(64).fill(0);
  readonly talonCards: number[];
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
    this.talonCards = [...position.waste, ...position.stock].map(packCard);
    this.talonCards.forEach((card, place) => {
      this.placeOf[card] = place;
      if (!(this.orderedPlaces & (1 << place))) this.freeCards[card >> 5]! |= 1 << card;
    });

    position.columns.forEach(({ faceDown, faceUp }, column) => {
      const dealt = [...faceDown, ...faceUp.slice(0, 1)];
      dealt.forEach((card, index) => {
        this.bases[column * DEPTHS + index + 1] = packCard(card);
        this.depthAfter[column * DEPTHS + index + 1] = index === 1 && rankOf(dealt[0]!) === KING ? 0 : index;
        this.placeOf[packCard(card)] = column;
      });
    });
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
