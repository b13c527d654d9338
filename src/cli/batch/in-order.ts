import { EventEmitter, once } from 'node:events';
import type { Answer, Job, Question } from './answer.ts';
import { type Lane, openLaneHere, openThreadLane } from './lanes.ts';
import type { Task } from './tasks.ts';

/** About what a shift gets through when every deal is easy. */
const MOST_OFFERED = 256;
/** How far the other threads may run ahead of a slow deal, or of a slow reader: many seconds of easy deals. */
const WINDOW = 100_000;

interface Numbered {
  readonly index: number;
  readonly job: Job;
}

export type JobGroups = AsyncIterable<readonly Job[]> | Iterable<readonly Job[]>;

/** Answers jobs on several threads, and gives the answers in the jobs' order as soon as it can. */
export function answerInOrder<Kind extends Task>(
  groups: JobGroups,
  question: Question<Kind>,
  threads: number,
): AsyncGenerator<Answer<Kind>[], void> {
  const openLane = threads === 1 ? openLaneHere : openThreadLane;
  return new Dispatcher(threads, () => openLane(question)).run(groups) as AsyncGenerator<
    Answer<Kind>[],
    void
  >;
}

export class Dispatcher {
  readonly #laneLimit: number;
  readonly #openLane: () => Promise<Lane>;
  readonly #window: number;
  readonly #changes = new EventEmitter().setMaxListeners(0);
  readonly #lanes: Promise<void>[] = [];
  /** Jobs that no lane holds, earliest first. */
  #waiting: Numbered[] = [];
  readonly #answers = new Map<number, Answer>();
  #read = 0;
  #given = 0;
  #isAllRead = false;
  #isOver = false;
  #failure: Error | undefined;
  #readFailure: Error | undefined;

  constructor(laneLimit: number, openLane: () => Promise<Lane>, window = WINDOW) {
    this.#laneLimit = laneLimit;
    this.#openLane = openLane;
    this.#window = window;
  }

  async *run(groups: JobGroups): AsyncGenerator<Answer[], void> {
    void this.#readJobs(groups);
    try {
      while (!this.#isAllRead || this.#given < this.#read) {
        if (this.#failure) throw this.#failure;
        const ready = this.#takeReady();
        if (ready.length > 0) yield ready;
        else await this.#nextChange();
      }
      if (this.#readFailure) throw this.#readFailure;
    } finally {
      this.#isOver = true;
      this.#announce();
      await Promise.all(this.#lanes);
    }
  }

  #takeReady(): Answer[] {
    const ready: Answer[] = [];
    for (let answer; (answer = this.#answers.get(this.#given));) {
      ready.push(answer);
      this.#answers.delete(this.#given++);
    }
    if (ready.length > 0) this.#announce();
    return ready;
  }

  async #readJobs(groups: JobGroups): Promise<void> {
    try {
      for await (const group of groups) {
        for (const job of group) this.#waiting.push({ index: this.#read++, job });
        // No more threads are started than there are deals.
        while (this.#lanes.length < Math.min(this.#laneLimit, this.#read - this.#given)) {
          this.#lanes.push(this.#runLane());
        }
        this.#announce();
        while (!this.#isOver && this.#hasReadEnough) await this.#nextChange();
        if (this.#isOver) break;
      }
    } catch (error) {
      // What was read before the fault is still answered.
      this.#readFailure = error as Error;
    }
    this.#isAllRead = true;
    this.#announce();
  }

  get #hasReadEnough(): boolean {
    return this.#waiting.length >= MOST_OFFERED * this.#laneLimit || this.#read - this.#given >= this.#window;
  }

  async #runLane(): Promise<void> {
    let lane: Lane | undefined;
    try {
      lane = await this.#openLane();
      const unanswered: Numbered[] = [];
      while (!this.#isOver) {
        if (unanswered.length > 0 || this.#waiting.length > 0) await this.#runShift(lane, unanswered);
        else await this.#nextChange();
      }
    } catch (error) {
      this.#failure = error as Error;
      this.#announce();
    }
    await lane?.close();
  }

  async #runShift(lane: Lane, unanswered: Numbered[]): Promise<void> {
    const share = Math.min(MOST_OFFERED, Math.ceil(this.#waiting.length / this.#laneLimit));
    // A lane in the middle of a deal may be there for long, so it is offered nothing.
    const offered = this.#waiting.splice(0, unanswered.length > 0 ? 0 : share);
    const { answers, started } = await lane.work(offered.map(({ job }) => job));
    unanswered.push(...offered.splice(0, started));
    for (const answer of answers) this.#answers.set(unanswered.shift()!.index, answer);
    if (offered.length > 0) {
      this.#waiting = [...offered, ...this.#waiting].toSorted((one, other) => one.index - other.index);
    }
    this.#announce();
  }

  #announce(): void {
    this.#changes.emit('change');
  }

  #nextChange(): Promise<unknown> {
    return once(this.#changes, 'change');
  }
}
