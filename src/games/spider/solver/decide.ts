import type { Budget, Decision, Progress } from '../../../solver/outcome.ts';
import type { SpiderPosition } from '../position.ts';
import { Beam } from './beam.ts';
import { Board, layoutOf } from './board.ts';
import { Exhaustive } from './exhaustive.ts';
import { winningMoves } from './line.ts';
import { SOLVING_WEIGHTS } from './weights.ts';

const FIRST_WIDTH = 4;
const WIDENING = 2;
const EXHAUSTIVE_SLICE = 1024;
/** The exhaustive search's states for each of the beams', by rows left. Every row multiplies what a proof must cover. */
const EXHAUSTIVE_SHARES = [1, 1 / 2, 1 / 8];
const LEAST_SHARE = 1 / 32;

/** Decides whether a position can be won, with every card known. Ever wider beams take turns with one exhaustive search. */
export function* decide(position: SpiderPosition, budget: Budget): Generator<Progress, Decision> {
  const layout = layoutOf(position);
  const board = new Board(layout, SOLVING_WEIGHTS);
  if (board.isStranded) return { verdict: 'unwinnable', states: 0 };
  const share = EXHAUSTIVE_SHARES[board.rowsLeft] ?? LEAST_SHARE;
  const exhaustive = new Exhaustive(board, ({ setsLeft }) => setsLeft === 0);
  let width = FIRST_WIDTH;
  let beam: Beam | undefined = new Beam(new Board(layout, SOLVING_WEIGHTS), width);
  let beamSearch = beam.search();
  let earlierBeamStates = 0;

  for (;;) {
    const beamStates = earlierBeamStates + (beam?.states ?? 0);
    const states = beamStates + exhaustive.states;
    const line = beam?.line ?? exhaustive.line;
    if (line !== undefined) return { verdict: 'winnable', moves: winningMoves(position, line), states };
    if (exhaustive.isOver) return { verdict: 'unwinnable', states };
    if (states >= budget.states) return { verdict: 'unknown', ranOutOf: 'states', states };
    if (exhaustive.bytesNeeded + (beam?.bytesNeeded ?? 0) > budget.bytes) {
      return { verdict: 'unknown', ranOutOf: 'bytes', states };
    }
    yield { states };

    if (beam === undefined || exhaustive.states < beamStates * share) {
      exhaustive.advance(Math.min(EXHAUSTIVE_SLICE, 64 + (states >> 3), budget.states - states));
      continue;
    }
    beam.stateLimit = beam.states + budget.states - states;
    if (!beamSearch.next().done || beam.line !== undefined) continue;
    earlierBeamStates += beam.states;
    width *= WIDENING;
    beam = beam.wasTooNarrow ? new Beam(new Board(layout, SOLVING_WEIGHTS), width) : undefined;
    if (beam !== undefined) beamSearch = beam.search();
  }
}
