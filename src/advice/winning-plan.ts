import type { Position } from '../games/registry.ts';
import type { Budget } from '../solver/outcome.ts';
import { solverOf } from '../solver/registry.ts';
import type { Plan } from './advice.ts';
import { advisers } from './adviser.ts';

/** A short win, with every card known. Its reasons may name hidden cards. It is empty if none was found. */
export function* winningPlan(position: Position, budget: Budget): Generator<unknown, Plan> {
  const solver = solverOf(position);
  const decision = yield* solver.decide(position, budget);
  if (decision.verdict !== 'winnable') return [];
  return advisers.for(position.rules).planOf(position, yield* solver.shorten(position, decision.moves));
}
