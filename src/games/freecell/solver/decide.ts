import type { Budget, Decision, Progress } from '../../../solver/outcome.ts';
import type { FreeCellPosition } from '../position.ts';
import { type Exploration, explore } from './explore.ts';
import { winningMovesOf } from './line.ts';
import { QUICK, SHORT, STUBBORN } from './weights.ts';

/** A search that has gone astray seldom recovers soon, while other weights often win at once. The last has no limit. */
const ATTEMPTS = [
  { weights: QUICK, states: 200 },
  { weights: STUBBORN, states: 600 },
  { weights: SHORT, states: 1000 },
  { weights: QUICK, states: 3000 },
  { weights: STUBBORN, states: Infinity },
];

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
  if (end === 'reached') return { verdict: 'winnable', moves: winningMovesOf(position, line), states };
  return end === 'exhausted'
    ? { verdict: 'unwinnable', states }
    : { verdict: 'unknown', ranOutOf: end, states };
}
