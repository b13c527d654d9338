// It stands apart from `loadGame`, so that the lists come with neither the page nor the library.
import type { DailyLists } from '../engine/daily.ts';
import type { Rules } from '../engine/position.ts';
import { bookOf } from '../games/books.ts';

export async function loadDailyLists(rules: Pick<Rules, 'game'>): Promise<DailyLists> {
  const { daily } = (await import(`../games/${bookOf(rules).game}/daily.ts`)) as { daily: DailyLists };
  return daily;
}
