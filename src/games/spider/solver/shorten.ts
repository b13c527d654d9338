import type { Move } from '../../../engine/move.ts';
import type { SpiderPosition } from '../position.ts';
import { Beam } from './beam.ts';
import { Board, layoutOf } from './board.ts';
import { straightened } from './detours.ts';
import { codesOf, winningMoves } from './line.ts';
import { SOLVING_WEIGHTS } from './weights.ts';

/** A beam of this width finds straighter wins than the narrow ones that decide most deals. */
const WIDTH = 96;

function* shortestLine(
  position: SpiderPosition,
  line: readonly number[],
): Generator<void, readonly number[]> {
  const newBoard = (): Board => new Board(layoutOf(position), SOLVING_WEIGHTS);
  const given = yield* straightened(newBoard(), line);
  const beam = new Beam(newBoard(), WIDTH);
  yield* beam.search();
  const found = beam.line === undefined ? given : yield* straightened(newBoard(), beam.line);
  return found.length < given.length ? found : given;
}

export function* shorten(start: SpiderPosition, moves: readonly Move[]): Generator<Move[], Move[]> {
  const given = [...moves];
  const work = shortestLine(start, codesOf(start, moves));
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return winningMoves(start, step.value);
    yield given;
  }
}
