import { dailyDeal, type DailyList, type DailyLists } from '../../../engine/daily.ts';
import type { Rules } from '../../../engine/position.ts';
import type { Start } from '../../../engine/start.ts';
import { bookOf, presetOf } from '../../../games/books.ts';
import { loadDailyLists } from '../../../loading/daily.ts';
import { loadGame } from '../../../loading/game.ts';
import type { Session } from '../../../session/session.ts';
import { attemptsAt, isSolved } from '../../core/attempts.ts';
import { lastRulesOf, rememberOwnRules } from '../../core/last-rules.ts';
import { startGame, switchTo } from '../../core/opening.ts';

/** A preset that has daily deals. */
export interface DailyChoice {
  readonly rules: Rules;
  readonly list: DailyList;
}

/** The rules that the player last used for that game, if they have daily deals. */
export function usualPreset({ game }: Pick<Rules, 'game'>, lists: DailyLists): string {
  const [presets, last] = [Object.keys(lists), lastRulesOf(game)];
  return presets.find((name) => last && name === presetOf(last)) ?? presets[0]!;
}

export async function loadDaily(game: Pick<Rules, 'game'>, chosen?: string): Promise<DailyChoice> {
  const lists = await loadDailyLists(game);
  const preset = chosen ?? usualPreset(game, lists);
  return { rules: bookOf(game).presets[preset]!, list: lists[preset]! };
}

function startOn(date: string, { list }: DailyChoice): Start {
  return { kind: 'deal', number: dailyDeal(list, date) };
}

/** Goes on with the last attempt at that day's deal, unless it was won. */
export async function playDaily(choice: DailyChoice, date: string): Promise<void> {
  const [game, begun] = await Promise.all([loadGame(choice.rules), dailyInProgress(choice, date)]);
  rememberOwnRules();
  if (begun) switchTo(begun);
  else startGame(game, startOn(date, choice), choice.rules, { origin: { kind: 'daily', date } });
}

export async function dailyInProgress(choice: DailyChoice, date: string): Promise<Session | undefined> {
  const [last] = await attemptsAt(startOn(date, choice), choice.rules);
  return last?.started && !last.won ? last : undefined;
}

export function isDailySolved(choice: DailyChoice, date: string): Promise<boolean> {
  return isSolved(startOn(date, choice), choice.rules);
}
