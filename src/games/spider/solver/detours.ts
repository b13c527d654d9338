import type { Board, Snapshot } from './board.ts';
import { countIn, DEAL, shiftCode, sourceIn, targetIn } from './codes.ts';

/** How many moves apart the two halves of a detour may be. */
const REACH = 40;

function leadsTo(board: Board, moves: readonly number[], goal: Snapshot): boolean {
  for (const move of moves) {
    if (!board.allows(move)) return false;
    board.play(move);
  }
  return board.table.every((column, place) => column === goal.table[place]);
}

/** Shorter lines that may do the same, where the last move takes cards on from where the first put them. */
function shortcutsOf(moves: readonly number[]): number[][] {
  const [first, last, between] = [moves[0]!, moves.at(-1)!, moves.slice(1, -1)];
  const [from, via, to] = [sourceIn(first), targetIn(first), targetIn(last)];
  const rerouted = (instead: number): number[] =>
    between.map((move) => {
      if (move === DEAL) return move;
      const swap = (place: number): number => (place === via ? instead : place);
      return shiftCode(swap(sourceIn(move)), swap(targetIn(move)), countIn(move));
    });
  if (from === to) return [between, rerouted(from)];
  const [early, late] = [shiftCode(from, to, countIn(first)), shiftCode(from, to, countIn(last))];
  return [
    [early, ...between],
    [...between, late],
    [early, ...rerouted(to)],
    [...rerouted(from), late],
  ];
}

/** One pass over a line, which joins two moves into one or none wherever the same position comes of it. */
function* withoutDetours(board: Board, moves: readonly number[]): Generator<void, number[]> {
  const line = [...moves];
  const snapshotsAlong = (part: readonly number[]): Snapshot[] =>
    part.map((move) => {
      board.play(move);
      return board.snapshot();
    });
  const snapshots = [board.snapshot(), ...snapshotsAlong(line)];

  for (let first = 0; first < line.length; first++) {
    if (first % 16 === 0) yield;
    for (let last = first + 1; last < Math.min(line.length, first + REACH) && line[first] !== DEAL; last++) {
      if (line[last] === DEAL || sourceIn(line[last]!) !== targetIn(line[first]!)) continue;
      const shortcut = shortcutsOf(line.slice(first, last + 1)).find((tried) => {
        board.restore(snapshots[first]!);
        return leadsTo(board, tried, snapshots[last + 1]!);
      });
      if (shortcut === undefined) continue;
      board.restore(snapshots[first]!);
      line.splice(first, last + 1 - first, ...shortcut);
      snapshots.splice(first + 1, last + 1 - first, ...snapshotsAlong(shortcut));
      last = first;
    }
  }
  board.restore(snapshots[0]!);
  return line;
}

/** Takes detours out of a legal line from the board's position, until none is found. */
export function* straightened(board: Board, moves: readonly number[]): Generator<void, readonly number[]> {
  for (let line = moves; ;) {
    const shorter = yield* withoutDetours(board, line);
    if (shorter.length === line.length) return line;
    line = shorter;
  }
}
