// What sets one win apart from the player's other games. Bests and streaks are those of the statistics.
import { statisticsOf } from '../../../session/statistics.ts';
import { rulesIn, rulesPartOf, type Summary } from '../../../session/summary.ts';
import { type DailyAttempt, daysWon, fullMonths, monthOf, runThrough } from '../daily/days.ts';

export type Feat =
  | { readonly kind: 'month'; readonly month: string }
  | { readonly kind: 'day'; readonly date: string; readonly run: number }
  | { readonly kind: 'best-time'; readonly beforeMs: number }
  | { readonly kind: 'streak'; readonly wins: number; readonly isLongest: boolean };

/** As the clock shows it. */
const wholeSeconds = (ms: number): number => Math.floor(ms / 1000);

function dailyFeats(id: string, attempts: readonly DailyAttempt[]): Feat[] {
  const date = attempts.find((attempt) => attempt.id === id)?.date;
  if (date === undefined) return [];
  const [won, wonWithout] = [daysWon(attempts), daysWon(attempts.filter((attempt) => attempt.id !== id))];
  const day: Feat = { kind: 'day', date, run: runThrough(date, won) };
  const month = monthOf(date);
  return !wonWithout.has(date) && fullMonths(won).includes(month) ? [{ kind: 'month', month }, day] : [day];
}

function recordFeats(win: Summary, games: readonly Summary[]): Feat[] {
  const part = rulesPartOf(win.link);
  const alike = games.filter(({ link }) => rulesPartOf(link) === part);
  const others = alike.filter(({ id }) => id !== win.id);
  const [now, without] = [statisticsOf(alike, rulesIn(part)), statisticsOf(others, rulesIn(part))];
  if (win.assisted || now.replayIds.has(win.id)) return [];
  const feats: Feat[] = [];
  const beforeMs = without.bestTimeMs;
  if (beforeMs !== undefined && wholeSeconds(win.elapsedMs) < wholeSeconds(beforeMs))
    feats.push({ kind: 'best-time', beforeMs });
  // A win from before the last loss is no part of the streak.
  if (now.streak > 1 && now.streak > without.streak)
    feats.push({ kind: 'streak', wins: now.streak, isLongest: now.streak > without.longestStreak });
  return feats;
}

/** `games` holds the win itself, and `attempts` are the daily deals among them. */
export function featsOf(win: Summary, games: readonly Summary[], attempts: readonly DailyAttempt[]): Feat[] {
  return [...dailyFeats(win.id, attempts), ...recordFeats(win, games)];
}
