// How the practice on the table stands. Every move is judged in a worker.
import { computed, effect, signal } from '@preact/signals';
import { DRAW } from '../../../engine/move.ts';
import type { Position } from '../../../engine/position.ts';
import type { Obstacle } from '../../../engine/puzzles.ts';
import type { Session } from '../../../session/session.ts';
import type { OwnMistake } from '../../../session/task.ts';
import { position, session, task } from '../../core/current.ts';
import { playStyle } from '../../core/play-style.ts';
import { finishGame } from '../../core/play.ts';
import { BackgroundWorker } from '../../workers/background-worker.ts';
import { noteResult } from './results.ts';
import { obstacleShown } from './stuck-cards.ts';

/** `backTo` is how many of the moves were sound. `unanswered` means that the worker could not tell. */
export type Standing =
  | { readonly kind: 'open' | 'unanswered' | 'solved' | 'also-good' }
  | {
      readonly kind: 'wrong';
      readonly backTo: number;
      readonly obstacle?: Obstacle;
      readonly cause?: string;
    };

const examiner = new BackgroundWorker();
const judged = signal<{ id: string; position: Position; standing: Standing } | undefined>(undefined);
const isAssisted = computed(() => session.value.record.assisted === true);

/** While a move is being judged, it is that of the last one: `isFresh` tells. */
export const standing = computed(() => {
  const last = judged.value?.id === session.value.record.id ? judged.value : undefined;
  return last && { ...last.standing, isFresh: last.position === position.value };
});

type Judged = Promise<Standing | 'dropped'>;

async function bySolver({ positions, moves }: Session): Judged {
  const answer = await examiner.ask('examine', { positions, moves });
  if (answer === 'dropped') return answer;
  if (answer === 'failed' || answer.verdict === 'unknown') return { kind: 'unanswered' };
  return answer.verdict === 'unwinnable'
    ? { kind: 'wrong', backTo: answer.lostAt - 1, obstacle: answer.obstacle }
    : { kind: 'open' };
}

/** The first move that matters decides it. Where a game has a coach, it goes by what could be seen. */
async function judgeRetry(attempt: Session, { trap, theme, better }: OwnMistake): Judged {
  const { game, moves, positions } = attempt;
  if (moves[0] === trap) return { kind: 'wrong', backTo: 0, cause: theme };
  if (better.every((move, index) => move === moves[index])) return { kind: 'solved' };
  for (const [index, move] of moves.entries()) {
    if (moves.slice(0, index + 1).every((made, at) => made === better[at])) continue;
    if (!game.coach) {
      const found = await bySolver(attempt.backTo(index + 1));
      return found !== 'dropped' && found.kind === 'open' ? { kind: 'also-good' } : found;
    }
    const view = game.viewOf(positions[index]!);
    const mistake = await examiner.ask('judge', { view, style: playStyle.peek(), move, isStrict: true });
    if (mistake === 'dropped') return mistake;
    if (mistake === 'failed') return { kind: 'unanswered' };
    if (mistake !== undefined) return { kind: 'wrong', backTo: 0, cause: mistake.cause };
    if (move !== DRAW && move !== game.safeMove?.(positions[index]!)) return { kind: 'also-good' };
  }
  return { kind: 'open' };
}

async function judge(attempt: Session): Promise<void> {
  const asked = task.peek()!;
  const isPuzzle = 'rating' in asked;
  const isOut = isPuzzle && (attempt.won || attempt.finishingMoves !== undefined || attempt.isWinCertain);
  const found = isOut
    ? ({ kind: 'solved' } as const)
    : await (isPuzzle ? bySolver(attempt) : judgeRetry(attempt, asked));
  if (found === 'dropped' || attempt.position !== position.peek()) return;
  judged.value = { id: attempt.record.id, position: attempt.position, standing: found };
  obstacleShown.value =
    found.kind === 'wrong' ? { position: attempt.position, obstacle: found.obstacle } : undefined;
  if (found.kind !== 'open' && found.kind !== 'unanswered')
    void noteResult(attempt.record, asked, found.kind !== 'wrong');
  if (isOut && !attempt.canRedo) finishGame();
}

/** Gives the way to stop. */
export function followPractice(): () => void {
  const stops = [
    effect(() => {
      if (!position.value || !task.value) return undefined;
      // In a later task, since finishing makes moves of its own.
      const timer = setTimeout(() => void judge(session.peek()));
      return () => {
        clearTimeout(timer);
        examiner.drop();
      };
    }),
    effect(() => {
      if (isAssisted.value && task.value) void noteResult(session.peek().record, task.value, false);
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
