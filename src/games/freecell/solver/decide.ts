import type { Budget, Decision, Progress } from '../../../solver/outcome.ts';
import type { FreeCellPosition } from '../position.ts';
import { type Exploration, explore } from './explore.ts';
import { movesOf } from './line.ts';
import { Sweep } from './sweep.ts';
import { QUICK, SHORT, STUBBORN } from './weights.ts';

/** A search that has gone astray seldom recovers soon, while other weights often win at once. The last has no limit. */
const ATTEMPTS = [
  { weights: QUICK, states: 200 },
  { weights: STUBBORN, states: 600 },
  { weights: SHORT, states: 1000 },
  { weights: QUICK, states: 3000 },
  { weights: STUBBORN, states: Infinity },
];

const SWEEP_SLICE = 512;

export function* searchWin(position: FreeCellPosition, budget: Budget): Generator<Progress, Exploration> {
  for (let index = 0, spent = 0; ; index++) {
    const { weights, states } = ATTEMPTS[index]!;
    const share = { states: Math.min(spent + states, budget.states), bytes: budget.bytes };
    const found = yield* explore(position, 52, weights, share, spent);
    spent = found.states;
    if (found.end !== 'states' || spent >= budget.states) return found;
    yield { states: spent };
  }
}

export function* decide(position: FreeCellPosition, budget: Budget): Generator<Progress, Decision> {
  const { end, states, line } = yield* searchWin(position, budget);
  if (end === 'reached') return { verdict: 'winnable', moves: movesOf(position, line), states };
  if (end === 'bytes') return yield* sweepForLoss(position, budget, states);
  return end === 'exhausted'
    ? { verdict: 'unwinnable', states }
    : { verdict: 'unknown', ranOutOf: end, states };
}

/** A game that the search has not won by the time that memory is full is most likely lost. */
function* sweepForLoss(
  position: FreeCellPosition,
  budget: Budget,
  spent: number,
): Generator<Progress, Decision> {
  const sweep = new Sweep(position);
  for (;;) {
    const states = spent + sweep.states;
    if (sweep.foundWin || sweep.bytesNeeded > budget.bytes)
      return { verdict: 'unknown', ranOutOf: 'bytes', states };
    if (sweep.isOver) return { verdict: 'unwinnable', states };
    if (states >= budget.states) return { verdict: 'unknown', ranOutOf: 'states', states };
    yield { states };
    sweep.advance(Math.min(SWEEP_SLICE, budget.states - states));
  }
}
