// The line that the large steps follow.
import { signal } from '@preact/signals';
import { movesOfPlan } from '../../../advice/advice.ts';
import type { KnownLine } from '../../../advice/unknown/known-moves.ts';
import type { Move } from '../../../engine/move.ts';
import type { Position } from '../../../engine/position.ts';
import { sketchOfStart } from '../../../session/naming.ts';
import { adviceNow } from '../../core/advice.ts';
import { markAssisted, session } from '../../core/current.ts';
import { type Answer, BackgroundWorker } from '../../workers/background-worker.ts';
import { type Course, courseOf } from './course.ts';
import { type Guide, guide } from './guide.ts';

export interface Found {
  /** What it was found for, and where the game stood. */
  readonly question: string;
  readonly askedAt: Position;
  readonly course: Course | 'lost' | 'gave-up' | 'no-move' | 'failed';
  /** A line of the blind player's ends where it wants to think again. */
  readonly endsIn?: KnownLine['endsIn'];
}

const solver = new BackgroundWorker();

export const found = signal<Found | undefined>(undefined);

/** It changes with each card that is named or corrected. */
export function questionFor(asked: Guide | undefined): string {
  const { id, start, named } = session.peek().record;
  return JSON.stringify([id, asked, start, named]);
}

export function isLostFromTheStart(): boolean {
  return found.value?.course === 'lost' && found.value.question === questionFor('with-undo');
}

export async function findRoute(): Promise<void> {
  const { game, record, moves, positions, position: askedAt } = session.value;
  const question = questionFor(guide.value);
  const first = { rules: record.rules, ...sketchOfStart(game, record) };
  found.value = undefined;
  const route = await (guide.value === 'with-undo'
    ? solver.ask('route', { first, moves })
    : blindRoute(moves));
  if (route === 'dropped' || question !== questionFor(guide.value)) return;
  found.value =
    typeof route === 'string'
      ? { question, askedAt, course: route }
      : { question, askedAt, course: courseOf(game, positions[0]!, route.moves), endsIn: route.endsIn };
  if (route !== 'failed') markAssisted();
}

async function blindRoute(
  made: readonly Move[],
): Promise<Answer<{ moves: Move[]; endsIn?: undefined } | 'no-move'>> {
  const advice = await adviceNow();
  if (typeof advice === 'string') return advice;
  return advice.plans[0] ? { moves: [...made, ...movesOfPlan(advice.plans[0])] } : 'no-move';
}

export function dropRoute(): void {
  solver.drop();
  if (found.value?.course === 'failed') found.value = undefined;
}
