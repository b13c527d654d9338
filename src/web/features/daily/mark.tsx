// The dot that says that no game's deal for today has been begun.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { words } from '../../core/words.ts';

/** Lets the first deal land before the stored games are read. */
const FIRST_LOOK_MS = 2000;

export const isDailyWaiting = signal(false);

/** If the code cannot be fetched, there is no dot. */
export function watchForDaily(): void {
  const watch = async (): Promise<void> => (await import('./waiting.ts')).followWaiting(isDailyWaiting);
  setTimeout(() => void watch().catch(() => undefined), FIRST_LOOK_MS);
}

/** For a button with a label of its own, which must point to the mark to have it read out. */
export function markId(place: string): string | undefined {
  return isDailyWaiting.value ? `daily-mark-${place}` : undefined;
}

export function DailyMark({ id }: { id?: string }): JSX.Element | null {
  if (!isDailyWaiting.value) return null;
  return <i class="daily-mark" id={id} role="img" aria-label={words.value.daily.waiting} />;
}
