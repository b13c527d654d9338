import { COLUMN_COUNT } from '../../position.ts';
import type { Board } from '../../solver/board.ts';
import { shiftCode } from '../../solver/codes.ts';
import { type Columns, EMPTY } from '../../solver/columns.ts';

/**
 * Gets a card into every empty column, as a row needs, each time by the cheapest move that turns no card. The moves
 * are made on the board, and added to `line`. It fails only if there are too few open cards.
 */
export function fillColumns(board: Board, line?: number[]): boolean {
  const { columns, table } = board;
  for (let to = 0; to < COLUMN_COUNT; to++) {
    if (table[to] !== EMPTY) continue;
    let best = 0;
    let source = EMPTY;
    let lowestCost = Infinity;
    for (let from = 0; from < COLUMN_COUNT; from++) {
      const column = table[from]!;
      const run = columns.run(column);
      const spare = columns.height(column) - columns.hidden(column) - 1;
      if (spare <= 0) continue;
      // To split a run costs the same wherever it is done.
      const move = shiftCode(from, to, run <= spare ? run : 1);
      const cost = board.costOf(move);
      if (cost > lowestCost || (cost === lowestCost && !comesFirst(columns, column, source))) continue;
      best = move;
      source = column;
      lowestCost = cost;
    }
    if (source === EMPTY) return false;
    board.play(best);
    line?.push(best);
  }
  return true;
}

/** An order by the cards alone, so that the choice is the same wherever the columns lie. */
function comesFirst(columns: Columns, one: number, other: number): boolean {
  if (one === other) return false;
  const difference = columns.topCard(one) - columns.topCard(other);
  return difference === 0 ? comesFirst(columns, columns.below(one), columns.below(other)) : difference > 0;
}
