import { type Answer, type Job, type Question, searchAnswer } from './answer.ts';
import type { Task, Work } from './tasks.ts';

/** Long enough to make the messages between threads cheap, and short enough to keep output and Ctrl+C prompt. */
const SHIFT_MS = 40;

export interface ShiftReport {
  /** In the order their jobs were started, beginning with any left over from the last shift. */
  readonly answers: Answer[];
  /** How many of the offered jobs were started. All but the last of them are answered. */
  readonly started: number;
}

/**
 * Works in short shifts. One deal in a thousand takes as long as all the others, so a thread that worked
 * through a whole chunk would sit on finished answers, and on jobs that an idle thread could do.
 */
export class ShiftWorker {
  readonly #question: Question;
  readonly #work: Work<Task>;
  #unfinished: Generator<unknown, Answer> | undefined;
  #msOffShift = 0;
  #shiftEndedAt = 0;

  constructor(question: Question, work: Work<Task>) {
    this.#work = work;
    this.#question = question;
  }

  /** Stands still between shifts, so that a slow reader of the output costs no deal its time limit. */
  readonly #now = (): number => performance.now() - this.#msOffShift;

  work(offered: readonly Job[]): ShiftReport {
    this.#msOffShift += performance.now() - this.#shiftEndedAt;
    const end = this.#now() + SHIFT_MS;
    const answers: Answer[] = [];
    let started = 0;
    while (this.#now() < end && (this.#unfinished !== undefined || started < offered.length)) {
      this.#unfinished ??= searchAnswer(offered[started++]!, this.#question, this.#work, this.#now);
      const { done, value } = this.#unfinished.next();
      if (done) {
        answers.push(value);
        this.#unfinished = undefined;
      }
    }
    this.#shiftEndedAt = performance.now();
    return { answers, started };
  }
}
