import { dailyDeal } from '../../../src/engine/daily.ts';
import { daily } from '../../../src/games/golf/daily.ts';
import { deal, solve } from '../../../src/index.ts';
import { makeBackup } from '../../../src/session/backup.ts';
import { sessionOf } from '../../support/sessions.ts';
import { bringIn } from './stored.ts';
import { expect, type Table } from './table.ts';

/** Golf's, since they are the quickest to win. */
export function golfOn(date: string) {
  const number = dailyDeal(daily.golf, date);
  const first = deal(number, { game: 'golf' });
  return { number, first, query: `?deal=${number}&game=golf`, moves: solve(first).moves };
}

/** Through a backup. Each took an hour, and the days that are only `begun` have one move. */
export async function bringInDays(table: Table, won: string[], begun: string[] = []) {
  const games = [...won, ...begun].map((date) => {
    const { number, moves } = golfOn(date);
    const line = won.includes(date) ? moves : moves.slice(0, 1);
    const { record } = sessionOf(number, line.join(' '), { game: 'golf' });
    return { ...record, origin: { kind: 'daily', date }, elapsedMs: 3_600_000 };
  });
  await table.choose('Backup');
  const backup = makeBackup({ games, stakes: [], settings: {}, setAside: [] });
  await expect(await bringIn(table, Buffer.from(backup))).toContainText('brought in');
  await table.closeDialog();
}
