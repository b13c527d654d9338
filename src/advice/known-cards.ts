// What the advisers share once every card is known, so that the solver can be asked.
import type { Move } from '../engine/move.ts';
import type { Position } from '../engine/position.ts';
import type { Budget, Decision } from '../solver/outcome.ts';
import type { Solver } from '../solver/solver.ts';
import type { Advice, Plan } from './advice.ts';

/** A solver whose shortening may be told how hard to try, in a measure of its own. */
interface TunableSolver<Of extends Position> extends Pick<Solver<Of>, 'decide'> {
  shorten(position: Of, moves: readonly Move[], effort?: number): Generator<Move[], Move[]>;
}

/** The solver's decision, with the moves of a win shortened. */
export function* searchShortWin<Of extends Position>(
  solver: TunableSolver<Of>,
  position: Of,
  budget: Budget,
  shorteningEffort?: number,
): Generator<unknown, Decision> {
  const decision = yield* solver.decide(position, budget);
  if (decision.verdict !== 'winnable') return decision;
  return { ...decision, moves: yield* solver.shorten(position, decision.moves, shorteningEffort) };
}

/** A game that is won already needs no plans. */
export function provenWin(plans: Plan[]): Advice {
  return { plans, winChance: 1, otherChances: plans.slice(1).map(() => 1), prospect: 'proven-win' };
}

export function provenLoss(plans: Plan[]): Advice {
  return { plans, winChance: 0, otherChances: plans.slice(1).map(() => 0), prospect: 'proven-loss' };
}
