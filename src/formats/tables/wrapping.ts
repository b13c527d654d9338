// Tells a deck line that was wrapped from lines that are piles.
import { lengthsOf, type Row } from './grid.ts';

/** Whether every line but the last is full, by the number of its cards or by its width. */
export function isWrapped(rows: readonly Row[]): boolean {
  if (isEven(rows)) return true;
  if (rows[0]!.isGroup) return false;
  const cards = rows.flatMap((row) => row.cards);
  if (cards.some(({ isSplit }) => isSplit)) return true;
  const widths = rows.map((row) => row.cards.at(-1)!.end);
  const gaps = rows.flatMap((row) => row.cards.slice(1).map(({ gap }) => gap.length));
  const widestCard = Math.max(...cards.map(({ offset, end }) => end - offset)) + Math.min(...gaps);
  const limit = Math.max(...widths);
  const isIndented = new Set(rows.slice(1).map((row) => row.cards[0]!.offset >= widestCard)).size > 1;
  return !isIndented && widths.slice(0, -1).every((width) => width + widestCard > limit);
}

export function isEven(rows: readonly Pick<Row, 'cards'>[]): boolean {
  const [first = 0, ...rest] = lengthsOf(rows);
  return rest.every((length, at) => length === first || (at === rest.length - 1 && length < first));
}
