import { type Card, suitOf } from '../../cards/card.ts';
import { fail, ok, type Result } from '../../cards/result.ts';
import { type CardMove, type Move, movedCard, targetText } from '../../engine/move.ts';
import type { Pile } from '../../engine/pile.ts';
import type { Refusal } from './codes.ts';
import { cellIndexOf, whyIllegal, whyImmovable } from './play.ts';
import { COLUMN_COUNT, type FreeCellPosition } from './position.ts';

/** The foundation, then a card to build on, then a cell, and last an empty column, which is worth the most. */
export function tap(position: FreeCellPosition, card: Card): Result<Move, Refusal> {
  const immovable = whyImmovable(position, card);
  if (immovable !== undefined) return fail(immovable);
  const { columns } = position;
  const from = columns.findIndex((cards) => cards.includes(card));
  const onward = columns.map((_, step) => (from + 1 + step) % COLUMN_COUNT);
  const numbers = (isEmpty: boolean): number[] =>
    onward.filter((at) => (columns[at]!.length === 0) === isEmpty).map((at) => at + 1);
  const targets = ['f', ...numbers(false), 'c', ...(columns[from]?.[0] === card ? [] : numbers(true))];
  const tries = targets
    .map((target): CardMove => `${card}-${target}`)
    .map((move) => ({ move, broken: whyIllegal(position, move) }));
  const legal = tries.find(({ broken }) => broken === undefined);
  if (legal !== undefined) return ok(legal.move);
  return fail(
    tries.find(({ broken }) => broken!.code === 'run-too-long')?.broken ?? { code: 'no-place', card },
  );
}

export function drop(position: FreeCellPosition, card: Card, pile: Pile): Result<Move, Refusal> {
  const isFirstFree = pile.kind === 'cell' && pile.number === position.cells.indexOf(null) + 1;
  const target =
    pile.kind === 'column' ? pile.number : pile.kind !== 'cell' ? 'f' : isFirstFree ? 'c' : `c${pile.number}`;
  const broken = whyIllegal(position, `${card}-${target}`);
  return broken === undefined ? ok<Move>(`${card}-${target}`) : fail(broken);
}

export function locate(position: FreeCellPosition, move: CardMove): { key: string; to: string } {
  const [key, target] = [movedCard(move), targetText(move)];
  if (target === 'f') return { key, to: `foundation-${suitOf(key)}` };
  return {
    key,
    to: target.startsWith('c') ? `cell-${cellIndexOf(position, target) + 1}` : `column-${target}`,
  };
}
