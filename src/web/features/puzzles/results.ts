import { signal } from '@preact/signals';
import type { GameRecord } from '../../../session/record.ts';
import { keyOfTask, type Task } from '../../../session/task.ts';
import { inOrderOfTime, type Try, TRY_VERSION } from '../../../session/tries.ts';
import { storedTries, storeTries } from '../../storage/tries.ts';

/** In order of time. Those that storage would not take are here too, until the page is closed. */
export const tries = signal<readonly Try[]>([]);

/** Another tab, or a backup, may have brought more. */
export async function readTries(): Promise<void> {
  const stored = (await storedTries()) ?? [];
  tries.value = inOrderOfTime([
    ...new Map([...tries.value, ...stored].map((each) => [each.id, each])).values(),
  ]);
}

/** An attempt has one result: the first. */
export async function noteResult({ id }: GameRecord, task: Task, solved: boolean): Promise<void> {
  if (tries.peek().some((each) => each.id === id)) return;
  // A clock that has been set back must not put it before the tries that it follows.
  const at = Math.max(Date.now(), (tries.peek().at(-1)?.at ?? 0) + 1);
  const rated = 'rating' in task && { rating: task.rating };
  tries.value = [...tries.peek(), { version: TRY_VERSION, id, task: keyOfTask(task), at, solved, ...rated }];
  await storeTries(tries.peek());
}
