import type { DailyDeals } from '../../../engine/game.ts';
import type { Start } from '../../../engine/start.ts';
import { presetOf } from '../../../games/books.ts';
import type { Session } from '../../../session/session.ts';
import { attemptsAt, isSolved } from '../../core/attempts.ts';
import { lastRulesOf, rememberOwnRules } from '../../core/last-rules.ts';
import { type Offer, offerOf } from '../../core/offers.ts';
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

/** Under the rules that the player last used for that game, if they have daily deals. */
export function usualDaily(): DailyChoice {
  const offer = offerOf('daily');
  const rules = lastRulesOf(offer.book.game);
  const { presets } = offer.part;
  return { ...offer, preset: presets.find((name) => rules && name === presetOf(rules)) ?? presets[0] };
}

async function startOn(date: string, { part, preset }: DailyChoice): Promise<Start> {
  return { kind: 'deal', number: await part.dealOn(date, preset) };
}

/** Goes on with the last attempt at that day's deal, unless it was won. */
export async function playDaily(choice: DailyChoice, date: string): Promise<void> {
  const [start, rules] = [await startOn(date, choice), choice.book.presets[choice.preset]!];
  const begun = await dailyInProgress(choice, date);
  rememberOwnRules();
  if (begun) switchTo(begun);
  else startGame(choice.game, start, rules, { origin: { kind: 'daily', date } });
}

export async function dailyInProgress(choice: DailyChoice, date: string): Promise<Session | undefined> {
  const [last] = await attemptsAt(await startOn(date, choice), choice.book.presets[choice.preset]!);
  return last?.started && !last.won ? last : undefined;
}

export async function isDailySolved(choice: DailyChoice, date: string): Promise<boolean> {
  return isSolved(await startOn(date, choice), choice.book.presets[choice.preset]!);
}
