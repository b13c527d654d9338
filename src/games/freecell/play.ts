import { type Card, suitOf } from '../../cards/card.ts';
import { fail, ok, type Result } from '../../cards/result.ts';
import { whyNotHome, whyNotOn } from '../building.ts';
import { type CardMove, type IllegalMove, type Move, movedCard, targetText } from '../move.ts';
import { COLUMN_COUNT, type FreeCellPosition, isWon } from './position.ts';

/** The cards that would move with this one. There are none if it is on its foundation. */
export function runFrom({ columns, cells }: FreeCellPosition, card: Card): readonly Card[] {
  if (cells.includes(card)) return [card];
  const column = columns.find((cards) => cards.includes(card));
  return column?.slice(column.indexOf(card)) ?? [];
}

/** The cell that `c` or `c1` to `c4` means, from 0. */
export function cellIndexOf({ cells }: FreeCellPosition, target: string): number {
  return target === 'c' ? cells.indexOf(null) : Number(target.slice(1)) - 1;
}

/** Each free cell carries one more card, and each empty column on the way doubles the load. */
export function longestRun({ columns, cells }: FreeCellPosition, goesToEmptyColumn: boolean): number {
  const emptyColumns = columns.filter((cards) => cards.length === 0).length - Number(goesToEmptyColumn);
  return (1 + cells.filter((card) => card === null).length) << emptyColumns;
}

export function whyImmovable(position: FreeCellPosition, card: Card): IllegalMove | undefined {
  const run = runFrom(position, card);
  if (run.length === 0) return { code: 'stays-home' };
  return run.some((each, index) => index > 0 && whyNotOn(each, run[index - 1]!))
    ? { code: 'card-covered', card }
    : undefined;
}

export function whyIllegal(position: FreeCellPosition, move: CardMove): IllegalMove | undefined {
  if (isWon(position)) return { code: 'game-won' };
  const [card, target] = [movedCard(move), targetText(move)];
  const immovable = whyImmovable(position, card);
  if (immovable !== undefined) return immovable;
  const { length } = runFrom(position, card);
  if (target === 'f' || target.startsWith('c')) {
    if (length > 1) return { code: 'card-covered', card };
    if (target === 'f') return whyNotHome(position.foundations, card);
    if (position.cells.includes(card)) return { code: 'already-there', card };
    if (!position.cells.includes(null)) return { code: 'no-free-cell' };
    return position.cells[cellIndexOf(position, target)] === null ? undefined : { code: 'cell-taken' };
  }
  const column = position.columns[Number(target) - 1];
  if (column === undefined) return { code: 'no-such-column', columns: COLUMN_COUNT };
  if (column.includes(card)) return { code: 'already-there', card };
  const most = longestRun(position, column.length === 0);
  const misfit = column.length > 0 ? whyNotOn(card, column.at(-1)!) : undefined;
  return misfit ?? (length > most ? { code: 'run-too-long', cards: length, most } : undefined);
}

export function play(position: FreeCellPosition, move: Move): Result<FreeCellPosition, IllegalMove> {
  const broken = whyIllegal(position, move as CardMove);
  return broken === undefined ? ok(playLegal(position, move as CardMove)) : fail(broken);
}

export function playLegal(position: FreeCellPosition, move: CardMove): FreeCellPosition {
  const [card, target] = [movedCard(move), targetText(move)];
  const run = runFrom(position, card);
  const columns = position.columns.map((cards) =>
    cards.includes(card) ? cards.slice(0, -run.length) : cards,
  );
  const cells = position.cells.map((held) => (held === card ? null : held));
  const { C, D, H, S } = position.foundations;
  const foundations = { C, D, H, S };
  if (target === 'f') foundations[suitOf(card)]++;
  else if (target.startsWith('c')) cells[cellIndexOf(position, target)] = card;
  else columns[Number(target) - 1] = columns[Number(target) - 1]!.concat(run);
  return { rules: position.rules, columns, cells, foundations, score: 0 };
}

export function legalMoves(position: FreeCellPosition): CardMove[] {
  const cards = [...position.cells.filter((card) => card !== null), ...position.columns.flat()];
  const movable = cards.filter((card) => whyImmovable(position, card) === undefined);
  return ['f', ...position.columns.map((_, index) => index + 1), 'c']
    .flatMap((target) => movable.map((card): CardMove => `${card}-${target}`))
    .filter((move) => whyIllegal(position, move) === undefined);
}
