// The entry point of a worker thread.
import type { Job, Question } from './answer.ts';
import { type ShiftReport, ShiftWorker } from './shift-worker.ts';
import { loadWork } from './tasks.ts';

// Read from where Tinypool puts it, since importing Tinypool would slow each thread's start.
const question = process['__tinypool_state__'].workerData as Question;
const worker = new ShiftWorker(question, await loadWork(question));

export default function work(offered: readonly Job[]): ShiftReport {
  return worker.work(offered);
}
