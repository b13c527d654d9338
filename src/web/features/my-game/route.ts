// The line that the large steps follow.
import { signal } from '@preact/signals';
import { movesOfPlan } from '../../../advice/advice.ts';
import type { Route } from '../../../advice/unknown/route.ts';
import { sketchOfStart } from '../../../session/naming.ts';
import { adviceNow } from '../../core/advice.ts';
import { markAssisted, session } from '../../core/current.ts';
import { BackgroundWorker } from '../../workers/background-worker.ts';
import { guide } from './guide.ts';
import { type Course, courseOf } from './course.ts';

export interface Found {
  /** What it was found for. */
  readonly question: string;
  readonly course: Course | 'lost' | 'gave-up' | 'no-move' | 'failed';
  /** A line of the blind player's ends where it wants to think again. */
  readonly endsIn?: 'win' | 'card';
}

const solver = new BackgroundWorker();

export const found = signal<Found | undefined>(undefined);

/** It changes with each card that is named or corrected. */
export function questionNow(): string {
  const { id, start, named } = session.value.record;
  return JSON.stringify([id, guide.value, start, named]);
}

export async function findRoute(): Promise<void> {
  const [question, { game, record, moves, positions }] = [questionNow(), session.value];
  const first = { rules: record.rules, ...sketchOfStart(game, record) };
  found.value = undefined;
  const route =
    guide.value === 'with-undo' ? await solver.ask('route', { first, moves }) : await blindRoute();
  if (route === 'dropped' || question !== questionNow()) return;
  if (typeof route === 'string') found.value = { question, course: route };
  else found.value = { question, course: courseOf(game, positions[0]!, route.moves), endsIn: route.endsIn };
  if (route !== 'failed') markAssisted();
}

async function blindRoute(): Promise<
  (Partial<Exclude<Route, string>> & Pick<Exclude<Route, string>, 'moves'>) | 'no-move' | 'dropped' | 'failed'
> {
  const { moves } = session.value;
  const advice = await adviceNow();
  if (typeof advice === 'string') return advice;
  return advice.plans[0] ? { moves: [...moves, ...movesOfPlan(advice.plans[0])] } : 'no-move';
}

export function dropRoute(): void {
  solver.drop();
}
