import { type Card, RANKS, SUITS } from '../../cards/card.ts';
import { checkDealNumber } from '../../cards/shuffle.ts';
import { countHome, type Foundations } from '../../engine/building.ts';
import { cellCountOf, type FreeCellRules, LAST_MICROSOFT_DEAL } from './rules.ts';

export const COLUMN_COUNT = 8;

export interface FreeCellPosition {
  readonly rules: FreeCellRules;
  /** Each from its deepest card. */
  readonly columns: readonly (readonly Card[])[];
  /** As many as the rules say. */
  readonly cells: readonly (Card | null)[];
  readonly foundations: Foundations;
  readonly score: 0;
}

const BY_RANK = RANKS.flatMap((rank) => SUITS.map((suit): Card => `${rank}${suit}`));

/** Microsoft's numbering: its C library's generator picks each card from those that are left. */
export function numberedDeck(dealNumber: number): Card[] {
  checkDealNumber(dealNumber, LAST_MICROSOFT_DEAL);
  const left = [...BY_RANK];
  const deck: Card[] = [];
  let state = dealNumber;
  while (left.length > 0) {
    state = (Math.imul(state, 214_013) + 2_531_011) & 0x7f_ff_ff_ff;
    const chosen = (state >> 16) % left.length;
    deck.push(left[chosen]!);
    left[chosen] = left[left.length - 1]!;
    left.pop();
  }
  return deck;
}

/** Row by row, across the columns. */
export function deal(deck: readonly Card[], rules: FreeCellRules): FreeCellPosition {
  const columns: Card[][] = [];
  deck.forEach((card, place) => (columns[place % COLUMN_COUNT] ??= []).push(card));
  return {
    rules,
    columns,
    cells: Array<null>(cellCountOf(rules)).fill(null),
    foundations: { C: 0, D: 0, H: 0, S: 0 },
    score: 0,
  };
}

export function isWon({ foundations }: FreeCellPosition): boolean {
  return countHome(foundations) === 52;
}
