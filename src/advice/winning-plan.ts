import type { Position } from '../games/registry.ts';
import type { Budget } from '../solver/outcome.ts';
import { solverOf } from '../solver/registry.ts';
import type { Plan } from './advice.ts';
import { advisers } from './adviser.ts';
import { searchShortWin } from './known-cards.ts';

/** A short win, with every card known. Its reasons may name hidden cards. It is empty if none was found. */
export function* winningPlan(position: Position, budget: Budget): Generator<unknown, Plan> {
  const decision = yield* searchShortWin(solverOf(position), position, budget);
  return decision.verdict === 'winnable' ? advisers.for(position.rules).planOf(position, decision.moves) : [];
}
