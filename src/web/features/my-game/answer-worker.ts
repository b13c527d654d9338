import type { Rules } from '../../../engine/position.ts';
import { BackgroundWorker } from '../../workers/background-worker.ts';
import { guide } from './guide.ts';

export const answerWorker = new BackgroundWorker();

/** Has the worker load the game's solver while a table is being entered, so that the answer need not wait for that. */
export function prepareAnswer(rules: Rules): void {
  // A new question would drop the one that an answer on show is waiting for.
  if (guide.peek() !== 'answer') void answerWorker.ask('verdicts', { starts: [], rules });
}
