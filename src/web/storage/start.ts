import { followSettings } from './settings.ts';
import { readEntry } from './tab.ts';
import { letGoOfLocks } from './transactions.ts';
import { leaveNotes } from './unsaved.ts';
import { startWriteQueue } from './write-queue.ts';

/** Comes before any reading or saving. */
export function startStorage(): void {
  readEntry();
  followSettings();
  startWriteQueue();
  addEventListener('pagehide', letGoOfLocks);
  addEventListener('pagehide', leaveNotes);
}
