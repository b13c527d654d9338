// How the practice on the table stands. Every move is judged in a worker.
import { computed, effect, signal } from '@preact/signals';
import type { Game } from '../../../engine/game.ts';
import { DRAW, type Move } from '../../../engine/move.ts';
import type { Position } from '../../../engine/position.ts';
import type { Obstacle } from '../../../engine/puzzles.ts';
import { asListed } from '../../../engine/same-move.ts';
import type { Session } from '../../../session/session.ts';
import type { OwnMistake, Task } from '../../../session/task.ts';
import { position, session, task } from '../../core/current.ts';
import { playStyle } from '../../core/play-style.ts';
import { finishGame } from '../../core/play.ts';
import { BackgroundWorker } from '../../workers/background-worker.ts';
import { hideHint } from '../hint/hint.ts';
import { stopPlayingForMe } from '../hint/play-for-me.ts';
import { noteResult } from './results.ts';
import { obstacleShown } from './stuck-cards.ts';

/** `backTo` is how many of the moves were sound. `unanswered` means that the worker could not tell. */
export type Standing =
  | { readonly kind: 'open' | 'unanswered' | 'also-good' }
  /** A puzzle's `obstacle` is what its trap would have led to. */
  | { readonly kind: 'solved'; readonly obstacle?: Obstacle }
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

async function asSolved({ game, positions: [first] }: Session, { trap }: Task): Judged {
  const trapped = game.play(first!, trap);
  const answer =
    trapped.ok && (await examiner.ask('examine', { positions: [first!, trapped.value], moves: [trap] }));
  if (answer === 'dropped') return answer;
  return {
    kind: 'solved',
    obstacle: typeof answer === 'object' && 'obstacle' in answer ? answer.obstacle : undefined,
  };
}

/** On what could be seen: by the coach, or by the ranking in a game that has none. Nothing, for a sound move. */
async function faultIn(game: Game, before: Position, move: Move): Promise<Standing | 'dropped' | undefined> {
  const seen = { view: game.viewOf(before), style: playStyle.peek() };
  const answer = await (game.coach
    ? examiner.ask('judge', { ...seen, move, isStrict: true })
    : examiner.ask('rank', seen));
  if (answer === 'dropped' || answer === undefined) return answer;
  if (answer === 'failed') return { kind: 'unanswered' };
  if (!Array.isArray(answer)) return { kind: 'wrong', backTo: 0, cause: answer.cause };
  const played = answer.find((ranked) => ranked.move === asListed(game, before, move));
  return played?.place === 1 ? undefined : { kind: 'wrong', backTo: 0 };
}

/** The first move that matters decides it. A sound turn of the stock, or a safe card, only puts the choice off. */
async function judgeRetry({ game, moves, positions }: Session, { trap, theme, better }: OwnMistake): Judged {
  if (moves[0] === trap) return { kind: 'wrong', backTo: 0, cause: theme };
  const wanted = better.find((move) => move !== DRAW) ?? DRAW;
  for (const [index, move] of moves.entries()) {
    if (move === wanted) return { kind: 'solved' };
    if (move === DRAW && better[index] === DRAW) continue;
    const fault = await faultIn(game, positions[index]!, move);
    if (fault !== undefined) return fault;
    if (move !== DRAW && move !== game.safeMove?.(positions[index]!)) return { kind: 'also-good' };
  }
  return { kind: 'open' };
}

function standingOf(attempt: Session, asked: Task): Judged {
  if (!('rating' in asked)) return judgeRetry(attempt, asked);
  if (!attempt.isWinCertain) return bySolver(attempt);
  // It counts at once, in case the player goes on before the trap has been looked into.
  void noteResult(attempt.record, asked, true);
  const last = standing.peek();
  return last?.kind === 'solved' ? Promise.resolve(last) : asSolved(attempt, asked);
}

async function judge(attempt: Session, asked: Task): Promise<void> {
  const found = await standingOf(attempt, asked);
  if (found === 'dropped' || attempt.position !== position.peek()) return;
  const wasDecided = isDecided(standing.peek());
  judged.value = { id: attempt.record.id, position: attempt.position, standing: found };
  obstacleShown.value =
    found.kind === 'wrong' ? { position: attempt.position, obstacle: found.obstacle } : undefined;
  if (!isDecided(found)) return;
  void noteResult(attempt.record, asked, found.kind !== 'wrong');
  if (wasDecided) return;
  stopPlayingForMe();
  hideHint();
  if ('rating' in asked) finishGame();
}

function isDecided(found: Standing | undefined): boolean {
  return found !== undefined && found.kind !== 'open' && found.kind !== 'unanswered';
}

/** Gives the way to stop. */
export function followPractice(): () => void {
  const stops = [
    effect(() => {
      if (!position.value || !task.value) return undefined;
      // In a later task, since finishing makes moves of its own.
      const timer = setTimeout(() => void judge(session.peek(), task.peek()!));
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
