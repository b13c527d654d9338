import { computed, type Signal } from '@preact/signals';
import { type Summary, summaryOf } from '../../../session/summary.ts';
import { session } from '../../core/current.ts';
import { openDialog } from '../../core/dialog.ts';
import { dateOf } from './date-of.ts';
import { gamesSoFar } from './games-so-far.ts';
import { dailyAttemptsAmong } from './stored-days.ts';

/** A timer set for midnight would be late after the device has slept. */
const DATE_CHECK_MS = 10_000;

/** Keeps the signal true while today's deal has not been begun in any game. */
export async function followWaiting(isWaiting: Signal<boolean>): Promise<void> {
  const begun = new Set<string>();
  let today = '';
  const note = async (games: readonly Summary[]): Promise<void> => {
    for (const { date } of await dailyAttemptsAmong(games)) begun.add(date);
    isWaiting.value = !begun.has(today);
  };
  const readStored = async (): Promise<void> => {
    today = dateOf(new Date());
    await note(begun.has(today) ? [] : await gamesSoFar());
  };
  await readStored();

  // A move must not have to wait for all the stored games to be read.
  const begunId = computed(() => session.value.started && session.value.record.id);
  begunId.subscribe((id) => id && void note([summaryOf(session.peek())]));
  setInterval(() => today === dateOf(new Date()) || void readStored(), DATE_CHECK_MS);
  // Another tab, or a backup, may have brought it.
  document.addEventListener('visibilitychange', () => document.hidden || void readStored());
  let lastDialog = openDialog.peek();
  openDialog.subscribe((dialog) => {
    if (lastDialog === 'backup') void readStored();
    lastDialog = dialog;
  });
}
