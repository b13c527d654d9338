// Makes a search's line fit to play. Each of these uses the board as it likes.
import type { Board, Snapshot } from '../solver/board.ts';
import { countIn, DEAL, shiftCode, sourceIn, targetIn } from '../solver/codes.ts';
import { EMPTY } from '../solver/columns.ts';
import { straightened } from '../solver/detours.ts';
import { straightToEnd } from './line-order.ts';
import { unfolded } from './search/stretches.ts';

/** It tells apart the positions between two advances. */
export function keyOf({ table }: Snapshot): string {
  return table.join();
}

export function endOf(board: Board, start: Snapshot, line: readonly number[]): Snapshot {
  board.restore(start);
  for (const move of line) board.play(move);
  return board.snapshot();
}

export function withoutLoops(board: Board, start: Snapshot, line: readonly number[]): number[] {
  board.restore(start);
  const [kept, keys] = [new Array<number>(), [keyOf(start)]];
  for (const move of line) {
    board.play(move);
    const earlier = keys.indexOf(keyOf(board));
    kept.push(move);
    keys.push(keyOf(board));
    if (earlier >= 0) [kept.length, keys.length] = [earlier, earlier + 1];
  }
  return kept;
}

/** The last move stays last, since it is the one that shows a card. */
export function* withoutDetours(
  board: Board,
  start: Snapshot,
  line: readonly number[],
): Generator<void, number[]> {
  board.restore(start);
  return withoutSwaps(board, start, [...(yield* straightened(board, line.slice(0, -1))), ...line.slice(-1)]);
}

/** To a player who cannot see the stock, a whole column is as well off where it is as in an empty one. */
function withoutSwaps(board: Board, start: Snapshot, line: readonly number[]): number[] {
  board.restore(start);
  const { columns, table } = board;
  const places = [...table.keys()];
  const kept: number[] = [];
  for (const move of line) {
    const [from, to] = [places[sourceIn(move)]!, places[targetIn(move)]!];
    if (move !== DEAL && table[to] === EMPTY && columns.height(table[from]!) === countIn(move)) {
      [places[sourceIn(move)], places[targetIn(move)]] = [to, from];
      continue;
    }
    kept.push(move === DEAL ? DEAL : shiftCode(from, to, countIn(move)));
    board.play(kept.at(-1)!);
  }
  return kept;
}

/** In moves that the rules allow, and only those that its advance needs. */
export function asPlayed(board: Board, start: Snapshot, line: readonly number[]): Generator<void, number[]> {
  board.restore(start);
  return withoutDetours(board, start, straightToEnd(withoutLoops(board, start, unfolded(board, line))));
}
