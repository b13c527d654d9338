import { cardMove, DRAW, type Move } from '../../../engine/move.ts';
import { COLUMN_COUNT, type KlondikePosition, passesLeft } from '../position.ts';
import { packCard, unpackCard } from './bits.ts';

export const NO_CARD = -1;
const KING_RANK = 12;
// Where a card is, if not face up in a column.
const IN_TALON = COLUMN_COUNT;
const AT_HOME = COLUMN_COUNT + 1;
const FACE_DOWN = COLUMN_COUNT + 2;

/** By packed card, and then by column, with the foundation last. */
const MOVES = Array.from({ length: 64 * 8 }, (_, entry) => {
  const [card, target] = [entry >> 3, entry & 7];
  return (card & 15) > KING_RANK
    ? DRAW
    : cardMove(unpackCard(card), target === COLUMN_COUNT ? 'f' : target + 1);
});
const FILLED = (value: number): number[] => Array.from({ length: 64 }, () => value);
const [NO_CARDS, ALL_AT_HOME] = [FILLED(NO_CARD), FILLED(AT_HOME)];

/**
 * Makes real moves on real piles, refuses any that the rules do, and writes them down. It shares nothing with the
 * search's board, so it checks it. The game's own positions would take ten times as long as an easy search.
 */
export class Scribe {
  readonly moves: Move[] = [];
  readonly tops = NO_CARDS.slice(0, COLUMN_COUNT);
  // By card.
  readonly #under = NO_CARDS.slice();
  readonly #over = NO_CARDS.slice();
  readonly #places = ALL_AT_HOME.slice();
  /** By suit, in the order of the packed cards. */
  readonly #heights: number[];
  /** The waste from the bottom up, and then the stock from the top down. */
  readonly #talon: number[] = [];
  readonly #rules: KlondikePosition['rules'];
  #wasteSize: number;
  #passesLeft: number;

  constructor(position: KlondikePosition) {
    const { rules, columns, foundations, waste, stock } = position;
    this.#rules = rules;
    this.#heights = [foundations.C, foundations.S, foundations.D, foundations.H];
    this.#wasteSize = waste.length;
    this.#passesLeft = passesLeft(position);
    for (const card of waste) this.#talon.push(packCard(card));
    for (const card of stock) this.#talon.push(packCard(card));
    for (const card of this.#talon) this.#places[card] = IN_TALON;
    for (let column = 0; column < COLUMN_COUNT; column++) {
      for (const card of columns[column]!.faceDown) this.#put(packCard(card), column, FACE_DOWN);
      for (const card of columns[column]!.faceUp) this.#put(packCard(card), column, column);
    }
  }

  /** The card that lies on this one in a column. */
  coverOf(card: number): number {
    return this.#over[card]!;
  }

  /** It is -1 for a card that is not the last of a column. */
  columnEndingIn(card: number): number {
    const place = this.#places[card]!;
    return place < COLUMN_COUNT && this.#over[card] === NO_CARD ? place : -1;
  }

  #fits(card: number, column: number): boolean {
    const host = this.tops[column]!;
    if (host === NO_CARD) return (card & 15) === KING_RANK;
    return (host & 15) === (card & 15) + 1 && host >> 5 !== card >> 5;
  }

  /** Turns the stock until the card is on top of the waste, if it is in either. */
  turnTo(card: number): void {
    if (this.#places[card] !== IN_TALON) return;
    const talon = this.#talon;
    for (let turnovers = 0; this.#wasteSize === 0 || talon[this.#wasteSize - 1] !== card;) {
      if (this.#wasteSize < talon.length)
        this.#wasteSize = Math.min(talon.length, this.#wasteSize + this.#rules.draw);
      else if (turnovers++ === 0 && this.#passesLeft-- > 0) this.#wasteSize = 0;
      else refuse(card, 'does not come up');
      this.moves.push(DRAW);
    }
  }

  sendHome(card: number): void {
    if (this.#heights[card >> 4] !== (card & 15) || this.#over[card] !== NO_CARD)
      refuse(card, 'cannot go home');
    this.#lift(card);
    this.#heights[card >> 4]!++;
    this.#places[card] = AT_HOME;
    this.moves.push(MOVES[card * 8 + COLUMN_COUNT]!);
  }

  /** Moves the card, and those that lie on it. */
  lay(card: number, column: number): void {
    if (column < 0 || column === this.#places[card] || !this.#fits(card, column))
      refuse(card, 'has no place to go');
    this.#lift(card);
    for (let next = card; next !== NO_CARD; next = this.#over[next]!) this.#put(next, column, column);
    this.moves.push(MOVES[card * 8 + column]!);
  }

  #lift(card: number): void {
    const place = this.#places[card]!;
    if (place < COLUMN_COUNT) {
      const bared = (this.tops[place] = this.#under[card]!);
      if (bared === NO_CARD) return;
      this.#over[bared] = NO_CARD;
      this.#places[bared] = place;
    } else if (place === IN_TALON && this.#talon[this.#wasteSize - 1] === card) {
      const talon = this.#talon;
      for (let at = this.#wasteSize--; at < talon.length; at++) talon[at - 1] = talon[at]!;
      talon.pop();
    } else if (place === AT_HOME && this.#rules.takeBack && this.#heights[card >> 4] === (card & 15) + 1) {
      this.#heights[card >> 4]!--;
    } else refuse(card, 'cannot be taken');
  }

  #put(card: number, column: number, place: number): void {
    const host = this.tops[column]!;
    if (host !== NO_CARD) this.#over[host] = card;
    this.#under[card] = host;
    this.#places[card] = place;
    this.tops[column] = card;
  }
}

function refuse(card: number, why: string): never {
  throw new Error(`The search proposed a move of ${unpackCard(card)}, which ${why}`);
}
