// Finds the daily deals among the stored games. Nothing else is stored about them, so a backup holds it all.
import { type DailyList, dateOfDeal, mayBeDaily } from '../../../engine/daily.ts';
import type { Rules } from '../../../engine/position.ts';
import { presetOf } from '../../../games/books.ts';
import { loadDailyLists } from '../../../loading/daily.ts';
import type { Origin } from '../../../session/record.ts';
import { isWin } from '../../../session/statistics.ts';
import { rulesIn, rulesPartOf, type Summary } from '../../../session/summary.ts';
import { dateOf } from './date-of.ts';
import type { DailyAttempt } from './days.ts';

async function listUnder(rules: Rules): Promise<DailyList | undefined> {
  const preset = presetOf(rules);
  return preset === undefined ? undefined : (await loadDailyLists(rules))[preset];
}

/** For a deal that is begun now. */
export async function dailyOrigin(deal: number, rules: Rules): Promise<Origin | undefined> {
  const list = await listUnder(rules);
  const date = list && dateOfDeal(list, deal, dateOf(new Date()));
  return date === undefined ? undefined : { kind: 'daily', date };
}

/** It is NaN for a game that has no number. */
const dealIn = (link: string): number => Number(/^deal=(\d+)/u.exec(link)?.[1]);

/** A deal that was opened by its number does not say that it is a day's, and is looked up in the list. */
export async function dailyAttemptsAmong(summaries: readonly Summary[]): Promise<DailyAttempt[]> {
  const own = summaries.filter(({ uncounted, link }) => !uncounted && mayBeDaily(dealIn(link)));
  const unsure = new Set(
    own.filter(({ origin }) => origin?.kind !== 'daily').map(({ link }) => rulesPartOf(link)),
  );
  // A list that cannot be fetched must not hide the days that need none.
  const fetched = [...unsure].map(
    async (rules) => [rules, await listUnder(rulesIn(rules)).catch(() => undefined)] as const,
  );
  const lists = new Map(await Promise.all(fetched));
  return own.flatMap((summary) => {
    const { id, link, origin, createdAt } = summary;
    const rules = rulesPartOf(link);
    const list = lists.get(rules);
    const date =
      origin?.kind === 'daily'
        ? origin.date
        : list && dateOfDeal(list, dealIn(link), dateOf(new Date(createdAt)));
    return date === undefined ? [] : { id, date, rules, isWon: isWin(summary) };
  });
}
