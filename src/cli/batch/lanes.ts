import { setImmediate } from 'node:timers/promises';
import type { Job, Question } from './answer.ts';
import { type ShiftReport, ShiftWorker } from './shift-worker.ts';
import { loadWork } from './tasks.ts';

/** A place where one deal at a time is worked on. */
export interface Lane {
  work(offered: readonly Job[]): Promise<ShiftReport>;
  close(): Promise<void>;
}

export async function openLaneHere(question: Question): Promise<Lane> {
  const worker = new ShiftWorker(question, await loadWork(question));
  return {
    // Input, output and signals get their turn before each shift.
    work: (offered) => setImmediate().then(() => worker.work(offered)),
    close: () => Promise.resolve(),
  };
}

/** A pool for each thread, because an unfinished search must go on in the thread that holds its tables. */
export async function openThreadLane(question: Question): Promise<Lane> {
  const { Tinypool } = await import('tinypool');
  const filename = new URL('thread.js', import.meta.url).href;
  const pool = new Tinypool({ filename, workerData: question, minThreads: 1, maxThreads: 1 });
  return {
    work: (offered) => pool.run(offered) as Promise<ShiftReport>,
    close: () => pool.destroy(),
  };
}
