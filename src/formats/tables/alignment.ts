// What indents and empty cells show.
import type { PlacedCard, Row } from './grid.ts';

/** A bracket, or the first digit of a ten, shifts a card this far without meaning anything. */
const JITTER = 1;

const firstOf = ({ cards }: Row): PlacedCard => cards[0]!;
const lastOf = ({ cards }: Row): PlacedCard => cards.at(-1)!;
const hasOwnCells = ({ cards }: Row): boolean => new Set(cards.map(({ cell }) => cell)).size === cards.length;
const widestGap = ({ cards }: Row): number => Math.max(...cards.slice(1).map(({ gap }) => gap.length));

/** Whether the places move right, step by step and by more than chance would move them. */
function advances(places: readonly number[]): boolean {
  return (
    places.every((place, at) => at === 0 || place >= places[at - 1]! - JITTER) &&
    places.at(-1)! - places[0]! > 2 * JITTER
  );
}

/** Each row begins further to the right than the one before. */
export function isStaircase(rows: readonly Row[]): boolean {
  if (rows[0]!.isGroup) return false;
  const cells = rows.map((row) => firstOf(row).cell);
  if (cells.at(-1)! - cells[0]! <= JITTER) return advances(rows.map((row) => firstOf(row).offset));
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

/** The rows narrow about as much from the right as from the left. */
export function isUpsideDownTriangle(rows: readonly Row[]): boolean {
  const [top, tip] = [rows[0]!, rows.at(-1)!];
  const place = ({ cell, offset }: PlacedCard): number => (hasOwnCells(top) ? cell : offset);
  const fromLeft = place(firstOf(tip)) - place(firstOf(top));
  return isStaircase(rows) && place(lastOf(top)) - place(lastOf(tip)) >= 0.75 * fromLeft;
}

/** For each card of a short row, which card of a full row it lies under, or -1. */
export function lanesUnder(full: Row, short: Row): number[] {
  const firstLanes = [...short.cards.keys()];
  if (short.isGroup) return firstLanes;
  const byCell = short.cards.map(({ cell }) => full.cards.findIndex((above) => above.cell === cell));
  if (hasOwnCells(full) && hasOwnCells(short) && byCell.join() !== firstLanes.join()) return byCell;
  const isIndented = firstOf(short).offset > firstOf(full).offset + JITTER;
  if (!isIndented && widestGap(short) <= widestGap(full) + JITTER) return firstLanes;
  return short.cards.map(({ offset }) => {
    const distances = full.cards.map((above) => Math.abs(above.offset - offset));
    return distances.indexOf(Math.min(...distances));
  });
}

/** Whether two cards on different lines are in the same column of the text. */
export function isInLine(one: PlacedCard, other: PlacedCard): boolean {
  return one.cell === other.cell && (one.cell > 0 || (one.offset < other.end && other.offset < one.end));
}
