// A whole win that is on show. It follows the player along its line, by undo and redo too, until it is closed.
import { computed, signal } from '@preact/signals';
import type { Plan } from '../../../advice/advice.ts';
import { planAfterFirstMove } from '../../../advice/following.ts';
import { playMove } from '../../../engine/line.ts';
import type { Position } from '../../../engine/position.ts';
import type { Session } from '../../../session/session.ts';
import { game, gameId, position, session } from '../../core/current.ts';

interface Solution {
  readonly gameId: string;
  /** What is left of it, by each position on its line. */
  readonly plans: ReadonlyMap<string, Plan>;
}

const solution = signal<Solution | undefined>(undefined);

const keyOf = (at: Position): string => JSON.stringify(at);

const ofThisGame = computed(() => (solution.value?.gameId === gameId.value ? solution.value : undefined));

export const solutionHere = computed(() => ofThisGame.value?.plans.get(keyOf(position.value)));

/** Once the win is a formality, any way will do. */
export const hasLeftSolution = computed(() => {
  if (ofThisGame.value === undefined || solutionHere.value) return false;
  return !game.value.isWon(position.value) && game.value.finish?.(position.value) === undefined;
});

/** What brings the game back on the solution's line, if undo or redo can. */
export function wayBackToSolution(): ((game: Session) => Session) | undefined {
  const isOnLine = (at: Position): boolean => ofThisGame.value?.plans.has(keyOf(at)) === true;
  const played = session.value.positions.findLastIndex(isOnLine);
  if (played >= 0) return (now) => now.backTo(played);
  const redone = (now: Session): Session =>
    isOnLine(now.position) || !now.canRedo ? now : redone(now.redo());
  return isOnLine(redone(session.value).position) ? redone : undefined;
}

export function followSolution(whole: Plan): void {
  const plans = new Map<string, Plan>();
  let at = position.value;
  for (let plan = whole; plan.length > 0; plan = planAfterFirstMove(plan)) {
    plans.set(keyOf(at), plan);
    const next = playMove(game.value, at, plan[0]!.moves[0]!);
    if (!next.ok) break;
    at = next.value;
  }
  solution.value = { gameId: gameId.value, plans };
}

export function closeSolution(): void {
  solution.value = undefined;
}
