import type { Session } from '../../session/session.ts';
import { session, setSession } from './current.ts';
import { betweenTaps } from './lull.ts';
import { mode } from './permission.ts';
import { status } from './status.ts';

const TICK_MS = 250;
const SAVE_EVERY_MS = 5000;
// A longer gap between ticks means that the device slept.
const LONGEST_GAP_MS = 60_000;

let readAt = 0;
let isVisible = false;

/** The session with the time since the last reading added. The clock rests while hidden, stuck or looking back. */
export function readClock(): Session {
  const now = performance.now();
  const gap = Math.round(now - readAt);
  readAt += gap;
  const isLookingBack = mode.value === 'past' || mode.value === 'review';
  const counts = isVisible && status.value === 'playing' && !isLookingBack && gap < LONGEST_GAP_MS;
  return counts ? session.value.tick(gap) : session.value;
}

function advance(mustSave: boolean): void {
  const before = session.value;
  const after = readClock();
  const period = ({ record }: Session): number => Math.floor(record.elapsedMs / SAVE_EVERY_MS);
  if (after !== before) setSession(after, { save: mustSave || period(after) !== period(before) });
}

export function runClock(): void {
  readAt = performance.now();
  isVisible = !document.hidden;
  setInterval(() => betweenTaps(() => advance(false)), TICK_MS);
  document.addEventListener('visibilitychange', () => {
    advance(true);
    isVisible = !document.hidden;
  });
}
