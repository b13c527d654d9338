import { type Card, KING, rankOf } from '../../../cards/card.ts';
import { countBits, lowestBit, lowestBitIndex } from '../../../solver/bits.ts';
import { type PyramidPosition, SPOTS } from '../position.ts';
import { uncovered } from './spots.ts';

/** A time is this many for each pass that is over, plus the number of cards in the waste. */
export const PASS = 32;
/** Each of 7 open cards pairs with 4 cards at most, and the talon has 23 pairs of neighbours. */
export const MOST_REMOVALS = 7 * 4 + 23;

/**
 * A position without its kings. The talon is the waste and the stock together, whose order never changes.
 * Of two states with the same cards the earlier is at least as good, since turning leads from it to the later.
 */
export interface State {
  /** One bit for each spot that holds a card. */
  readonly pyramid: number;
  /** One bit for each slot that holds a card. */
  readonly talon: number;
  readonly time: number;
}

/** The numbers of two cards, and the time just after they have gone. */
export type Removal = number;

const removal = (first: number, second: number, time: number): Removal =>
  (time << 12) | (second << 6) | first;
export const firstOf = (taken: Removal): number => taken & 63;
export const secondOf = (taken: Removal): number => (taken >> 6) & 63;
export const timeAfter = (taken: Removal): number => taken >> 12;
/** A card of the talon is always named first. */
export const isWithinTalon = (taken: Removal): boolean => secondOf(taken) >= SPOTS;

const spotBit = (card: number): number => (card < SPOTS ? 1 << card : 0);
const slotBit = (card: number): number => (card < SPOTS ? 0 : 1 << (card - SPOTS));

export function talonAfter(talon: number, taken: Removal): number {
  return talon ^ slotBit(firstOf(taken)) ^ slotBit(secondOf(taken));
}

/**
 * The cards of a search, numbered by spot and then by slot in the talon.
 *
 * A king is only ever in the way, so it goes as soon as it is in play. A king in the talon is in play whenever it
 * hides a card that otherwise would be, so the talon is the same game without its kings.
 */
export class Board {
  readonly cards: readonly (Card | null)[];
  readonly ranks: Uint8Array;
  readonly start: State;
  readonly mustClearTalon: boolean;
  readonly #lastPass: number;
  /** For each rank, the spots that it was dealt to. */
  readonly #spotsOf = new Int32Array(KING + 1);

  constructor(position: PyramidPosition) {
    const { rules, pyramid, stock, waste } = position;
    const talon = [...waste, ...stock].filter(isNoKing);
    this.cards = [...pyramid, ...talon];
    this.ranks = new Uint8Array(this.cards.map((card) => (card === null ? 0 : rankOf(card))));
    this.mustClearTalon = rules.clear === 'all';
    this.#lastPass = (rules.passes - 1) * PASS;
    for (let spot = 0; spot < SPOTS; spot++) this.#spotsOf[this.ranks[spot]!]! |= 1 << spot;
    this.start = this.stateOf(position);
  }

  /** For the board's own position, or one that it leads to. */
  stateOf({ pyramid, stock, waste, pass }: PyramidPosition): State {
    const spots = pyramid.reduce((bits, card, spot) => (card === null ? bits : bits | spotBit(spot)), 0);
    const talon = [...waste, ...stock].filter(isNoKing);
    return {
      pyramid: this.#withoutKings(spots),
      talon: talon.reduce((bits, card) => bits | slotBit(this.cards.indexOf(card, SPOTS)), 0),
      time: (pass - 1) * PASS + waste.filter(isNoKing).length,
    };
  }

  isWon(pyramid: number, talon: number): boolean {
    return pyramid === 0 && (talon === 0 || !this.mustClearTalon);
  }

  pyramidAfter(pyramid: number, taken: Removal): number {
    return this.#withoutKings(pyramid ^ spotBit(firstOf(taken)) ^ spotBit(secondOf(taken)));
  }

  after({ pyramid, talon }: State, taken: Removal): State {
    return {
      pyramid: this.pyramidAfter(pyramid, taken),
      talon: talonAfter(talon, taken),
      time: timeAfter(taken),
    };
  }

  /** Writes every pair that turning can bring into play, each at its earliest time. Gives the end of the list. */
  listRemovals(pyramid: number, talon: number, time: number, list: Int32Array, from: number): number {
    const open = uncovered(pyramid);
    let end = from;
    for (let spots = open; spots !== 0; spots &= spots - 1) {
      const spot = lowestBitIndex(spots);
      for (let partners = spots & this.#partnersOf(spot); partners !== 0; partners &= partners - 1) {
        list[end++] = removal(spot, lowestBitIndex(partners), time);
      }
    }
    const pass = time - (time % PASS);
    const buried = Math.max(0, time - pass - 1);
    let ahead = talon;
    for (let count = 0; count < buried; count++) ahead &= ahead - 1;
    end = this.#listFromTalon(open, talon, ahead, pass, list, end);
    return pass < this.#lastPass
      ? this.#listFromTalon(open, talon, talon ^ ahead, pass + PASS, list, end)
      : end;
  }

  #listFromTalon(
    open: number,
    talon: number,
    slots: number,
    pass: number,
    list: Int32Array,
    from: number,
  ): number {
    const { ranks } = this;
    let end = from;
    let time = pass + countBits(talon & (lowestBit(slots) - 1));
    for (let left = slots; left !== 0; left &= left - 1, time++) {
      const slot = lowestBitIndex(left);
      const card = SPOTS + slot;
      for (let partners = open & this.#partnersOf(card); partners !== 0; partners &= partners - 1) {
        list[end++] = removal(card, lowestBitIndex(partners), time);
      }
      const later = talon & (-2 << slot);
      const neighbour = SPOTS + lowestBitIndex(later);
      if (later !== 0 && ranks[neighbour] === KING - ranks[card]!)
        list[end++] = removal(card, neighbour, time);
    }
    return end;
  }

  #partnersOf(card: number): number {
    return this.#spotsOf[KING - this.ranks[card]!]!;
  }

  #withoutKings(pyramid: number): number {
    let left = pyramid;
    while ((left & this.#spotsOf[KING]!) !== 0) {
      const kings = uncovered(left) & this.#spotsOf[KING]!;
      if (kings === 0) break;
      left ^= kings;
    }
    return left;
  }
}

function isNoKing(card: Card): boolean {
  return rankOf(card) !== KING;
}
