import type { Position } from '../engine/position.ts';
import type { Budget } from '../solver/outcome.ts';
import type { Plan } from './advice.ts';
import type { Advising } from './adviser.ts';
import { searchShortWin } from './known-cards.ts';

/** A short win, with every card known. Its reasons may name hidden cards. It is empty if none was found. */
export function* winningPlan(game: Advising, position: Position, budget: Budget): Generator<unknown, Plan> {
  const decision = yield* searchShortWin(game.solver, position, budget);
  return decision.verdict === 'winnable' ? game.adviser.planOf(position, decision.moves) : [];
}
