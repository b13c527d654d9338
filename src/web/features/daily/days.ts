// What the calendar knows. A game counts for the day whose deal it is, whenever it was played, so a day can be made
// up, and neither travel nor a changed clock moves one. Months are written YYYY-MM.
import { daysAfter } from '../../../engine/daily.ts';

export interface DailyAttempt {
  readonly id: string;
  readonly date: string;
  /** As a link writes them. */
  readonly rules: string;
  readonly isWon: boolean;
}

/** Dates. */
export type Days = ReadonlySet<string>;

/** A day is won in any of the games. */
export function daysWon(attempts: readonly DailyAttempt[]): Days {
  return new Set(attempts.filter(({ isWon }) => isWon).map(({ date }) => date));
}

export function monthOf(date: string): string {
  return date.slice(0, 7);
}

export function datesIn(month: string): string[] {
  const dates = Array.from({ length: 31 }, (_, day) => daysAfter(`${month}-01`, day));
  return dates.filter((date) => monthOf(date) === month);
}

export function monthBefore(month: string): string {
  return monthOf(daysAfter(`${month}-01`, -1));
}

/** Past today's month there are only those with a day that was played before the clock went back. */
export function monthAfter(
  month: string,
  today: string,
  attempts: readonly DailyAttempt[],
): string | undefined {
  if (month < monthOf(today)) return monthOf(daysAfter(`${month}-01`, 31));
  const later = new Set(attempts.map(({ date }) => monthOf(date)).filter((each) => each > month));
  return [...later].toSorted()[0];
}

/** The earliest first. */
export function fullMonths(won: Days): string[] {
  const counts = new Map<string, number>();
  for (const date of won) counts.set(monthOf(date), (counts.get(monthOf(date)) ?? 0) + 1);
  return [...counts.keys()].filter((month) => counts.get(month) === datesIn(month).length).toSorted();
}

/** How many won days hang together with this one, itself included. */
export function runThrough(date: string, won: Days): number {
  if (!won.has(date)) return 0;
  let length = 1;
  for (const step of [-1, 1])
    for (let next = daysAfter(date, step); won.has(next); next = daysAfter(next, step)) length++;
  return length;
}

/** Today does not break a run until it is over. Tomorrow's counts too, since a traveller may have been there. */
export function currentRun(won: Days, today: string): number {
  return Math.max(...[-1, 0, 1].map((days) => runThrough(daysAfter(today, days), won)));
}

export function longestRun(won: Days): number {
  let [longest, length, before] = [0, 0, ''];
  for (const date of [...won].toSorted()) {
    length = daysAfter(date, -1) === before ? length + 1 : 1;
    [longest, before] = [Math.max(longest, length), date];
  }
  return longest;
}
