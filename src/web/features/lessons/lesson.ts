import { computed, effect, signal } from '@preact/signals';
import { movesOfPlan } from '../../../advice/advice.ts';
import type { Move } from '../../../engine/move.ts';
import type { Position } from '../../../engine/position.ts';
import { game, gameId, position, session } from '../../core/current.ts';
import { BackgroundWorker } from '../../workers/background-worker.ts';

const solver = new BackgroundWorker();

export const lessonName = computed(() => {
  const { origin } = session.value.record;
  return origin?.kind === 'lesson' ? origin.name : undefined;
});

export const lesson = computed(() =>
  lessonName.value === undefined ? undefined : game.value.lessons?.[lessonName.value],
);

export const tourStop = signal(0);

/** The area of the table that the first game is pointing out. A move ends the tour. */
export const spotlight = computed(() =>
  lesson.value?.kind === 'guided' && !session.value.started
    ? lesson.value.tour[tourStop.value]?.pile
    : undefined,
);

/** A line from the lesson's start that the solver found, once the player had left the lesson's own. */
const goodLine = signal<readonly Move[]>([]);
const deadEnd = signal<{ position: Position; kind: 'lost' | 'unanswered' } | undefined>(undefined);

/** Why there is no way on from here: the solver has proven that, or it could not be run. */
export const lessonDeadEnd = computed(() =>
  deadEnd.value?.position === position.value ? deadEnd.value.kind : undefined,
);

/** There is none while the solver thinks about a move that the player found for themselves. */
export const guidedMove = computed(() => {
  if (lesson.value === undefined) return undefined;
  const { moves } = session.value;
  const nextIn = (line: readonly Move[]): Move | undefined =>
    moves.every((move, index) => move === line[index]) ? line[moves.length] : undefined;
  return nextIn(lesson.value.follow) ?? nextIn(goodLine.value);
});

export function followLessons(): void {
  gameId.subscribe(() => {
    tourStop.value = 0;
    goodLine.value = [];
  });
  effect(() => {
    if (lessonName.value === undefined || guidedMove.value !== undefined) return undefined;
    void findWay(position.value, session.peek().moves);
    return () => solver.drop();
  });
}

async function findWay(asked: Position, played: readonly Move[]): Promise<void> {
  const verdict = await solver.ask('verdict', asked);
  const plan = verdict === 'winnable' ? await solver.ask('solution', asked) : verdict;
  if (plan === 'dropped') return;
  if (typeof plan === 'object' && plan.length > 0) goodLine.value = [...played, ...movesOfPlan(plan)];
  else deadEnd.value = { position: asked, kind: plan === 'unwinnable' ? 'lost' : 'unanswered' };
}
