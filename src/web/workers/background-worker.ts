import {
  HEARTBEAT_MS,
  type InputOf,
  type Reply,
  type Request,
  type ResultOf,
  type TaskName,
} from './messages.ts';
import BuiltWorker from './worker.ts?worker';

/** A new worker may have to be fetched first. */
const START_PATIENCE_MS = 15_000;
const SILENCE_MS = 5 * HEARTBEAT_MS;
const MOST_TRIES = 4;
/** A worker holds on to its memory, which an old iPad has little of. */
const IDLE_MS = 60_000;

export type Answer<Result> = Result | 'dropped' | 'failed';

interface Question {
  readonly request: Request;
  readonly settle: (answer: unknown) => void;
  readonly onProgress: (soFar: unknown) => void;
  tries: number;
}

/** The workers that have a question open, but for those that only fill idle time. */
const thinking = new Set<BackgroundWorker>();
const listeners = new Set<() => void>();

export function isThinking(): boolean {
  return thinking.size > 0;
}

export function onThinkingChange(listener: () => void): void {
  listeners.add(listener);
}

/** A worker that takes one question at a time. It starts when asked, is replaced if it dies or hangs, and is let go when idle. */
export class BackgroundWorker {
  #worker: Worker | undefined;
  #hasSpoken = false;
  #watchdog: number | undefined;
  #question: Question | undefined;
  #lastId = 0;
  readonly #staysReady: boolean;
  readonly #fillsIdleTime: boolean;

  constructor({ staysReady = false, fillsIdleTime = false } = {}) {
    this.#staysReady = staysReady;
    this.#fillsIdleTime = fillsIdleTime;
  }

  /** Drops any question that is still open. */
  ask<Name extends TaskName>(
    task: Name,
    input: InputOf<Name>,
    onProgress: (soFar: ResultOf<Name>) => void = () => {},
  ): Promise<Answer<ResultOf<Name>>> {
    this.#answer('dropped');
    return new Promise((settle) => {
      const request = { id: ++this.#lastId, task, input };
      this.#question = { request, settle, onProgress, tries: 0 } as Question;
      this.#tellOfThinking();
      this.#send();
    });
  }

  drop(): void {
    if (this.#question !== undefined) this.#worker?.postMessage({ id: ++this.#lastId } satisfies Request);
    this.#answer('dropped');
  }

  #answer(answer: unknown): void {
    clearTimeout(this.#watchdog);
    this.#question?.settle(answer);
    this.#question = undefined;
    this.#tellOfThinking();
    if (!this.#staysReady) this.#watchdog = window.setTimeout(() => this.#replace(), IDLE_MS);
  }

  #tellOfThinking(): void {
    if (this.#fillsIdleTime || thinking.has(this) === (this.#question !== undefined)) return;
    if (!thinking.delete(this)) thinking.add(this);
    for (const listener of listeners) listener();
  }

  #send(): void {
    if (this.#question === undefined) return;
    if (++this.#question.tries > MOST_TRIES) return this.#answer('failed');
    try {
      (this.#worker ??= this.#start()).postMessage(this.#question.request);
      this.#watch();
    } catch {
      this.#replace();
    }
  }

  #start(): Worker {
    const started = new BuiltWorker();
    this.#hasSpoken = false;
    started.addEventListener('error', (event) => {
      event.preventDefault();
      if (started === this.#worker) this.#replace();
    });
    started.addEventListener('message', ({ data: reply }: MessageEvent<Reply>) => {
      this.#hasSpoken = true;
      const question = this.#question;
      if (question === undefined) return;
      this.#watch();
      if (reply === 'alive' || reply.id !== question.request.id) return;
      if (reply.isFinal) this.#answer(reply.result);
      else question.onProgress(reply.result);
    });
    return started;
  }

  /** A slow device gets more time with each try. */
  #watch(): void {
    clearTimeout(this.#watchdog);
    const patience = this.#hasSpoken ? SILENCE_MS * this.#question!.tries ** 2 : START_PATIENCE_MS;
    this.#watchdog = window.setTimeout(() => this.#replace(), patience);
  }

  /** With no question open, it only ends the worker. */
  #replace(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#send();
  }
}
