import { dailyDeal, type DailyPreset } from '../../../games/klondike/advice/daily.ts';
import { PRESETS } from '../../../games/klondike/rules.ts';
import type { Start } from '../../../games/line.ts';
import { attemptsAt, isSolved } from '../../core/attempts.ts';
import { startGame, switchTo } from '../../core/opening.ts';

/** The date on the player's own calendar, as YYYY-MM-DD. */
export function dateOf(moment: Date): string {
  return new Date(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()))
    .toISOString()
    .slice(0, 10);
}

const startOf = (preset: DailyPreset, date: string): Start => ({
  kind: 'deal',
  number: dailyDeal(preset, date),
});

/** Goes on with the last attempt at that day's deal, unless it was won. */
export async function playDaily(preset: DailyPreset, date: string): Promise<void> {
  const start = startOf(preset, date);
  const [last] = await attemptsAt(start, PRESETS[preset]);
  if (last?.started && !last.won) switchTo(last);
  else startGame(start, PRESETS[preset], { origin: { kind: 'daily', date } });
}

export function isDailySolved(preset: DailyPreset, date: string): Promise<boolean> {
  return isSolved(startOf(preset, date), PRESETS[preset]);
}
