import type { FreeCellPosition } from '../../games/freecell/position.ts';
import type { Budget, Decision, Progress } from '../outcome.ts';
import { explore } from './explore.ts';
import { winningMovesOf } from './line.ts';
import { QUICK } from './weights.ts';

export function* decide(position: FreeCellPosition, budget: Budget): Generator<Progress, Decision> {
  const { end, states, line } = yield* explore(position, 52, QUICK, budget);
  if (end === 'reached') return { verdict: 'winnable', moves: winningMovesOf(position, line), states };
  return end === 'exhausted'
    ? { verdict: 'unwinnable', states }
    : { verdict: 'unknown', ranOutOf: end, states };
}
