// A plan in hand, while the player makes its moves.
import type { Position } from '../engine/position.ts';
import type { Referee } from '../engine/referee.ts';
import type { Plan } from './advice.ts';

export function planAfterFirstMove([step, ...laterSteps]: Plan): Plan {
  if (step === undefined || step.moves.length === 1) return laterSteps;
  const { moves, reason, reasonOnceBegun = reason, advances } = step;
  return [{ moves: moves.slice(1), reason: reasonOnceBegun, advances }, ...laterSteps];
}

/** What is left of a plan for `before`, now that the table has changed. Only its own next move leaves anything. */
export function planLeft(referee: Referee, plan: Plan, before: Position, now: Position): Plan {
  const move = before.rules.game === now.rules.game ? plan[0]?.moves[0] : undefined;
  const expected = move && referee.play(before, move);
  const isFollowed = expected?.ok && JSON.stringify(expected.value) === JSON.stringify(now);
  return isFollowed && !referee.interruptsPlan?.(before, now) ? planAfterFirstMove(plan) : [];
}
