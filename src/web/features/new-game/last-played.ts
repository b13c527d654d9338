import type { Rules } from '../../../engine/position.ts';
import type { Session } from '../../../session/session.ts';
import { rulesIn, rulesPartOf, type Summary, summaryOf } from '../../../session/summary.ts';
import { gameWithId, idsBySaving } from '../../storage/reading.ts';
import { allSummaries } from '../../storage/summaries.ts';
import { refusedChanges } from '../../storage/unsaved.ts';
import { turnToWrite } from '../../storage/write-queue.ts';

export interface LastPlayed {
  readonly rules: Rules;
  readonly inProgress: Session | undefined;
}

/** Lessons and today's deal have places of their own, and a daily deal that is won says nothing of other games. */
export function standsForItsGame(
  { origin, outcome }: Pick<Summary, 'origin' | 'outcome'>,
  today: string,
): boolean {
  if (origin?.kind === 'daily') return origin.date !== today && outcome !== 'won';
  return origin?.kind !== 'lesson';
}

/** By game: how it was last played. The summaries tell that without reading thousands of records. */
export async function lastPlayed(today: string): Promise<Map<string, LastPlayed>> {
  await turnToWrite();
  const [stored, ids] = await Promise.all([allSummaries(), idsBySaving()]);
  const refused = refusedChanges()
    .filter(({ session }) => session.started)
    .toSorted((one, other) => other.savedAt - one.savedAt)
    .map(({ session }) => summaryOf(session));
  const byId = new Map(stored.map((summary) => [summary.id, summary]));
  const latestFirst = [...refused, ...ids.flatMap((id) => byId.get(id) ?? [])];

  const byRules = new Map<string, Summary>();
  for (const summary of latestFirst) {
    const part = rulesPartOf(summary.link);
    if (!byRules.has(part) && standsForItsGame(summary, today)) byRules.set(part, summary);
  }
  const byGame = new Map<string, { rules: Rules; summary: Summary }>();
  for (const [part, summary] of byRules) {
    const rules = rulesIn(part);
    if (!byGame.has(rules.game)) byGame.set(rules.game, { rules, summary });
  }
  const entries = [...byGame].map(async ([game, { rules, summary }]) => {
    const inProgress = summary.outcome === 'won' ? undefined : await gameWithId(summary.id);
    return [game, { rules, inProgress }] as const;
  });
  return new Map(await Promise.all(entries));
}
