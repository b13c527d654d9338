import type { Game } from '../../engine/game.ts';
import { playLine } from '../../engine/line.ts';
import type { Move } from '../../engine/move.ts';
import type { Position, Rules } from '../../engine/position.ts';
import { firstPosition } from '../../engine/start.ts';
import { describeForCommand } from '../errors.ts';
import type { Line } from '../input/lines.ts';
import { type ReadStart, type Refused, startOnLines } from '../input/read-start.ts';
import type { Task, Tasks, Work } from './tasks.ts';

/** What is asked about every deal of a run. It is plain data, since it crosses to other threads. */
export interface Question<Kind extends Task = Task> {
  readonly task: Kind;
  readonly rules: Rules;
  /** Played before the search begins. */
  readonly moves: readonly Move[];
  readonly options: Tasks[Kind]['options'];
}

/** A deal's number, a line of a batch, or what is read already. Lines are parsed where they are solved. */
export type Job = number | Line | ReadStart | Refused;

export type Done<Kind extends Task> = Tasks[Kind]['result'] & { readonly ms: number; readonly line?: number };
export type Answer<Kind extends Task = Task> = Done<Kind> | Refused;

export function positionOf(
  game: Game,
  job: Job,
  { rules, moves }: Pick<Question, 'rules' | 'moves'>,
): Position | Refused {
  const read = startOf(job, rules);
  if ('error' in read) return read;
  const played = playLine(game, firstPosition(game, read.start, rules), moves);
  return played.ok
    ? played.value.at(-1)!
    : { line: lineOf(job), error: describeForCommand(played.error, game) };
}

function startOf(job: Job, rules: Rules): ReadStart | Refused {
  if (typeof job === 'number') return { start: { kind: 'deal', number: job } };
  return 'text' in job ? startOnLines([job], rules) : job;
}

export function* searchAnswer<Kind extends Task>(
  job: Job,
  question: Question<Kind>,
  work: Work<Kind>,
  now: () => number,
): Generator<unknown, Answer<Kind>> {
  const position = positionOf(work.game, job, question);
  if ('error' in position) return position;
  const startedAt = now();
  const result = yield* work.run(position, question.options, now);
  return { line: lineOf(job), ms: now() - startedAt, ...result };
}

function lineOf(job: Job): number | undefined {
  return typeof job === 'number' ? undefined : job.line;
}
