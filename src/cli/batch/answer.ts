import { firstPosition, playLine, type Start } from '../../games/line.ts';
import type { Move } from '../../games/move.ts';
import type { Position, Rules } from '../../games/registry.ts';
import { describeProblem } from '../../wording/language.ts';
import { parseDeckLine } from '../input/deck-line.ts';
import type { Line } from '../input/lines.ts';
import type { Task, Tasks, Work } from './tasks.ts';

/** What is asked about every deal of a run. It is plain data, since it crosses to other threads. */
export interface Question<Kind extends Task = Task> {
  readonly task: Kind;
  readonly rules: Rules;
  /** Played before the search begins. */
  readonly moves: readonly Move[];
  readonly options: Tasks[Kind]['options'];
}

/** A deal's number, a deck, or a line of a file. Text is parsed where it is solved, to spread that work too. */
export type Job = number | Line | { readonly text: string; readonly line?: undefined };

export type Done<Kind extends Task> = Tasks[Kind]['result'] & { readonly ms: number; readonly line?: number };
export type Refused = { readonly line?: number; readonly error: string };
export type Answer<Kind extends Task = Task> = Done<Kind> | Refused;

export function positionOf(job: Job, { rules, moves }: Question): Position | Refused {
  let start: Start;
  if (typeof job === 'number') start = { kind: 'deal', number: job };
  else if ('error' in job) return job;
  else {
    const deck = parseDeckLine(job.text);
    if (!deck.ok) return { line: job.line, error: describeProblem(deck.error) };
    start = { kind: 'deck', deck: deck.value };
  }
  const played = playLine(firstPosition(start, rules), moves);
  return played.ok ? played.value.at(-1)! : { line: lineOf(job), error: describeProblem(played.error) };
}

export function* searchAnswer<Kind extends Task>(
  job: Job,
  question: Question<Kind>,
  work: Work<Kind>,
  now: () => number,
): Generator<unknown, Answer<Kind>> {
  const position = positionOf(job, question);
  if ('error' in position) return position;
  const startedAt = now();
  const result = yield* work(position, question.options, now);
  return { line: lineOf(job), ms: now() - startedAt, ...result };
}

export function lineOf(job: Job): number | undefined {
  return typeof job === 'number' ? undefined : job.line;
}
