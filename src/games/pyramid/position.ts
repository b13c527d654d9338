import type { Card } from '../../cards/card.ts';
import type { PyramidRules } from './rules.ts';

export const ROWS = 7;
export const SPOTS = 28;

export interface PyramidPosition {
  readonly rules: PyramidRules;
  /** Row by row from the top. A card that has gone leaves null. */
  readonly pyramid: readonly (Card | null)[];
  /** The first lies face up and is in play. */
  readonly stock: readonly Card[];
  /** The card in play comes last. */
  readonly waste: readonly Card[];
  readonly removed: readonly Card[];
  /** The pass through the stock that is under way, from 1. */
  readonly pass: number;
  readonly score: 0;
}

export function deal(deck: readonly Card[], rules: PyramidRules): PyramidPosition {
  return {
    rules,
    pyramid: deck.slice(0, SPOTS),
    stock: deck.slice(SPOTS),
    waste: [],
    removed: [],
    pass: 1,
    score: 0,
  };
}

/** Counted from 1, which is also how many spots it has. */
export function rowOf(spot: number): number {
  return Math.floor((1 + Math.sqrt(1 + 8 * spot)) / 2);
}

/** Counted from 1 at the left. */
export function numberInRow(spot: number): number {
  const row = rowOf(spot);
  return spot - (row * (row - 1)) / 2 + 1;
}

export function isCovered(pyramid: readonly (Card | null)[], spot: number): boolean {
  return Boolean(pyramid[spot + rowOf(spot)] ?? pyramid[spot + rowOf(spot) + 1]);
}

export function isWon({ rules, pyramid, stock, waste }: PyramidPosition): boolean {
  return (
    pyramid.every((card) => card === null) && (rules.clear === 'pyramid' || stock.length + waste.length === 0)
  );
}

export function hasSeenStock({ stock, pass }: PyramidPosition): boolean {
  return pass > 1 || stock.length <= 1;
}

/** What a player with a perfect memory knows: a stock card that has not been shown is null. */
export interface PyramidView extends Omit<PyramidPosition, 'stock'> {
  readonly stock: readonly (Card | null)[];
}

export function viewOf(position: PyramidPosition): PyramidView {
  return {
    ...position,
    stock: position.stock.map((card, place) => (place === 0 || hasSeenStock(position) ? card : null)),
  };
}
