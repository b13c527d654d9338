// Moves that touch different columns can be made in any order. These choose the order.
import { DEAL, sourceIn, targetIn } from '../solver/codes.ts';

function columnsOf(move: number): number {
  return move === DEAL ? ~0 : (1 << sourceIn(move)) | (1 << targetIn(move));
}

/** The line cut in two: the move at `index` with the moves that it waits for, and those that can come after. */
export function splitFor(line: readonly number[], index: number): { needed: number[]; rest: number[] } {
  const [needed, rest] = [[line[index]!], line.slice(index + 1)];
  let columns = columnsOf(line[index]!);
  for (const move of line.slice(0, index).toReversed()) {
    const isNeeded = (columnsOf(move) & columns) !== 0;
    if (isNeeded) columns |= columnsOf(move);
    (isNeeded ? needed : rest).unshift(move);
  }
  return { needed, rest };
}

/** The line without the moves that its last one does not need. They can wait until the new card is seen. */
export function straightToEnd(line: readonly number[]): number[] {
  return splitFor(line, line.length - 1).needed;
}
