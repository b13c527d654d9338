import type { DailyDeals } from '../../../engine/game.ts';
import type { Start } from '../../../engine/start.ts';
import { attemptsAt, isSolved } from '../../core/attempts.ts';
import type { Offer } from '../../core/offers.ts';
import { startGame, switchTo } from '../../core/opening.ts';

/** The date on the player's own calendar, as YYYY-MM-DD. */
export function dateOf(moment: Date): string {
  return new Date(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()))
    .toISOString()
    .slice(0, 10);
}

/** One preset of the game whose daily deals are on offer. */
export interface DailyChoice extends Offer<DailyDeals> {
  readonly preset: string;
}

async function startOn(date: string, { part, preset }: DailyChoice): Promise<Start> {
  return { kind: 'deal', number: await part.dealOn(date, preset) };
}

/** Goes on with the last attempt at that day's deal, unless it was won. */
export async function playDaily(choice: DailyChoice, date: string): Promise<void> {
  const [start, rules] = [await startOn(date, choice), choice.book.presets[choice.preset]!];
  const [last] = await attemptsAt(start, rules);
  if (last?.started && !last.won) switchTo(last);
  else startGame(choice.game, start, rules, { origin: { kind: 'daily', date } });
}

export async function isDailySolved(choice: DailyChoice, date: string): Promise<boolean> {
  return isSolved(await startOn(date, choice), choice.book.presets[choice.preset]!);
}
