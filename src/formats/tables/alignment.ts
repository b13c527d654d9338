// What indents and empty cells show.
import type { PlacedCard, Row } from './grid.ts';

/** A bracket, or the first digit of a ten, shifts a card this far without meaning anything. */
const JITTER = 1;

const firstOf = ({ cards }: Row): PlacedCard => cards[0]!;
const lastOf = ({ cards }: Row): PlacedCard => cards.at(-1)!;

/** Whether the places move right, step by step and by more than chance would move them. */
function advances(places: readonly number[]): boolean {
  return (
    places.every((place, at) => at === 0 || place >= places[at - 1]! - JITTER) &&
    places.at(-1)! - places[0]! > 2 * JITTER
  );
}

/** Each row begins further to the right than the one before. */
export function isStaircase(rows: readonly Row[]): boolean {
  const cells = rows.map((row) => firstOf(row).cell);
  if (new Set(cells).size === 1) return advances(rows.map((row) => firstOf(row).offset));
  return cells.every((cell, at) => at === 0 || cell >= cells[at - 1]!);
}

/** Each row begins further to the left than the one before. The first is left out, since pasting may trim it. */
export function widensLeftwards(rows: readonly Row[]): boolean {
  return isStaircase(rows.slice(1).toReversed());
}

export function widensRightwards(rows: readonly Row[]): boolean {
  const ends = rows.slice(1).map(lastOf);
  const isInCells = ends.some(({ cell }) => cell > 0);
  return advances(ends.map(({ cell, end }) => (isInCells ? cell : end)));
}

/** For each card of a short row, which card of a full row it lies under, or -1. */
export function lanesUnder(full: Row, short: Row): number[] {
  const cells = full.cards.map(({ cell }) => cell);
  const byCell = short.cards.map(({ cell }) => cells.indexOf(cell));
  if (
    new Set(cells).size === cells.length &&
    byCell.some((lane, at) => lane !== at) &&
    new Set(short.cards.map(({ cell }) => cell)).size > 1
  )
    return byCell;
  const widestGap = ({ cards }: Row): number => Math.max(...cards.slice(1).map(({ gap }) => gap.length));
  const isPacked =
    firstOf(short).offset <= firstOf(full).offset + JITTER && widestGap(short) <= widestGap(full) + JITTER;
  if (isPacked) return short.cards.map((_, at) => at);
  return short.cards.map(({ offset }) => {
    const distances = full.cards.map((above) => Math.abs(above.offset - offset));
    return distances.indexOf(Math.min(...distances));
  });
}

/** Whether two cards on different lines are in the same column of the text. */
export function isInLine(one: PlacedCard, other: PlacedCard): boolean {
  return one.cell === other.cell && (one.cell > 0 || (one.offset < other.end && other.offset < one.end));
}
