import { type Shape, starts } from '../../../../advice/network/weights.ts';
import { COLUMN_COUNT } from '../../position.ts';

/** From none to five. */
export const ROW_COUNTS = 6;

export const SLOT = starts({
  columns: COLUMN_COUNT,
  prospects: COLUMN_COUNT,
  ranks: 13,
  unseen: 13,
  suits: 8,
  totals: 8,
});

export const ROW = starts({
  nothing: 1,
  // Of one column.
  outline: 6 * 7 * 5,
  run: 13 * 13 * 2,
  seat: 5 * 13 * 5,
  gap: 2 * 13 * 13,
  foot: 6 * 14,
  top: 14 * 3,
  // Of a column on its table.
  prospect: 4 * 5 * 4 * 3 * 2,
  rank: 2 * 3 * 3 * 2 * 2 * 5,
  kings: 3 * 2 * 4,
  unseen: 13 * 9,
  links: 6 * 13,
  burial: 3 * 9 * 6,
  hidden: ROW_COUNTS * 23,
  empties: ROW_COUNTS * 5 * 2,
  welcome: 12 * 3 * 2,
  joins: 8 * 4,
  sets: ROW_COUNTS * 9,
  gaps: ROW_COUNTS * 24,
  offSuit: ROW_COUNTS * 20,
  openings: 4 * 4 * 4,
});

/** One head for each number of rows left, and as many again for a table that is about to get a row. */
export const SHAPE: Shape = { rows: ROW.count, slots: SLOT.count, heads: 2 * ROW_COUNTS - 1 };

export function headOf(rowsLeft: number, deals: boolean): number {
  return deals ? ROW_COUNTS + rowsLeft - 1 : rowsLeft;
}
