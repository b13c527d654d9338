import { type Card, type Suit, suitOf } from '../../cards/card.ts';
import { fail, ok, type Result } from '../../cards/result.ts';
import { type Foundations, whyNotHome, whyNotOn } from '../../engine/building.ts';
import { type CardMove, type Move, movedCard, targetText } from '../../engine/move.ts';
import type { Refusal } from './codes.ts';
import { COLUMN_COUNT, type FreeCellPosition, isWon } from './position.ts';

const IN_CELL = -1;

/** Where a card lies: its column from 0, and how many cards would move with it, itself included. */
interface Source {
  readonly column: number;
  readonly length: number;
}

/** There is none for a card on its foundation. Most moves take a last card, so those are looked at first. */
function sourceOf({ columns, cells }: FreeCellPosition, card: Card): Source | undefined {
  for (let column = 0; column < columns.length; column++) {
    const cards = columns[column]!;
    if (cards.length > 0 && cards[cards.length - 1] === card) return { column, length: 1 };
  }
  if (cells.includes(card)) return { column: IN_CELL, length: 1 };
  const column = columns.findIndex((cards) => cards.includes(card));
  const cards = columns[column];
  return cards && { column, length: cards.length - cards.indexOf(card) };
}

function isRun({ columns }: FreeCellPosition, { column, length }: Source): boolean {
  for (let depth = 1; depth < length; depth++) {
    if (whyNotOn(columns[column]!.at(-depth)!, columns[column]!.at(-depth - 1)!)) return false;
  }
  return true;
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

export function whyImmovable(position: FreeCellPosition, card: Card): Refusal | undefined {
  const source = sourceOf(position, card);
  if (source === undefined) return { code: 'stays-home' };
  return isRun(position, source) ? undefined : { code: 'card-covered', card };
}

export function whyIllegal(position: FreeCellPosition, move: CardMove): Refusal | undefined {
  const card = movedCard(move);
  return whyNot(position, card, sourceOf(position, card), targetText(move));
}

function whyNot(
  position: FreeCellPosition,
  card: Card,
  source: Source | undefined,
  target: string,
): Refusal | undefined {
  if (source === undefined) return { code: isWon(position) ? 'game-won' : 'stays-home' };
  if (!isRun(position, source)) return { code: 'card-covered', card };
  const { length } = source;
  if (target === 'f' || target[0] === 'c') {
    if (length > 1) return { code: 'card-covered', card };
    if (target === 'f') return whyNotHome(position.foundations, card);
    const { cells } = position;
    const cell = cellIndexOf(position, target);
    if (cell >= cells.length) return { code: 'no-such-cell', cells: cells.length };
    if (source.column === IN_CELL) return { code: 'already-there', card };
    if (!cells.includes(null)) return { code: 'no-free-cell', cells: cells.length };
    return cells[cell] === null ? undefined : { code: 'cell-taken' };
  }
  const to = Number(target) - 1;
  const column = position.columns[to];
  if (column === undefined) return { code: 'no-such-column', columns: COLUMN_COUNT };
  if (to === source.column) return { code: 'already-there', card };
  const misfit = column.length > 0 ? whyNotOn(card, column[column.length - 1]!) : undefined;
  if (misfit !== undefined || length === 1) return misfit;
  const most = longestRun(position, column.length === 0);
  return length > most ? { code: 'run-too-long', cards: length, most } : undefined;
}

export function play(position: FreeCellPosition, move: Move): Result<FreeCellPosition, Refusal> {
  const card = movedCard(move as CardMove);
  const target = targetText(move as CardMove);
  const source = sourceOf(position, card);
  const broken = whyNot(position, card, source, target);
  return broken === undefined ? ok(moved(position, card, source!, target)) : fail(broken);
}

export function playLegal(position: FreeCellPosition, move: CardMove): FreeCellPosition {
  const card = movedCard(move);
  return moved(position, card, sourceOf(position, card)!, targetText(move));
}

function moved(
  position: FreeCellPosition,
  card: Card,
  { column, length }: Source,
  target: string,
): FreeCellPosition {
  let { cells, foundations } = position;
  const columns = position.columns.slice();
  if (column === IN_CELL) cells = cells.with(cells.indexOf(card), null);
  else columns[column] = columns[column]!.slice(0, -length);
  if (target === 'f') foundations = withCardHome(foundations, suitOf(card));
  else if (target[0] === 'c') cells = cells.with(cellIndexOf(position, target), card);
  else {
    const to = Number(target) - 1;
    columns[to] =
      length === 1 ? [...columns[to]!, card] : [...columns[to]!, ...position.columns[column]!.slice(-length)];
  }
  return { rules: position.rules, columns, cells, foundations, score: 0 };
}

function withCardHome({ C, D, H, S }: Foundations, suit: Suit): Foundations {
  return {
    C: suit === 'C' ? C + 1 : C,
    D: suit === 'D' ? D + 1 : D,
    H: suit === 'H' ? H + 1 : H,
    S: suit === 'S' ? S + 1 : S,
  };
}

export function legalMoves(position: FreeCellPosition): CardMove[] {
  const cards = [...position.cells.filter((card) => card !== null), ...position.columns.flat()];
  const movable = cards.filter((card) => whyImmovable(position, card) === undefined);
  return ['f', ...position.columns.map((_, index) => index + 1), 'c']
    .flatMap((target) => movable.map((card): CardMove => `${card}-${target}`))
    .filter((move) => whyIllegal(position, move) === undefined);
}
