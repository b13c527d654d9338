import { signal } from '@preact/signals';
import type { Stake } from '../../session/backup.ts';
import { gameNameIn, type RecordProblem } from '../../session/record.ts';
import { Session } from '../../session/session.ts';
import { fetchGame } from '../state/loading.ts';
import { inTransaction, type StoredGame, withDatabase } from './database.ts';
import { changeSummaries } from './summaries.ts';

/** Why a stored game was last passed over. */
export const unreadable = signal<RecordProblem | undefined>(undefined);

/** A damaged game is set aside. One from a newer version stays where it is. */
async function readable(stored: readonly (StoredGame | undefined)[]): Promise<Session[]> {
  const areLoaded = await Promise.all(stored.map((game) => fetchGame(gameNameIn(game?.record))));
  return stored.flatMap((game, index) => {
    if (game === undefined || !areLoaded[index]) return [];
    const resumed = Session.resume(game.record);
    if (resumed.ok) return [resumed.value];
    unreadable.value = resumed.error;
    if (resumed.error.code === 'record-damaged') void setAside(game);
    return [];
  });
}

async function setAside(game: StoredGame): Promise<void> {
  await inTransaction(async (writing) => {
    await writing.objectStore('setAside').put(game);
    await writing.objectStore('games').delete(game.id);
    await changeSummaries(writing, [game.id], () => undefined);
  });
}

export async function gameWithId(id: string): Promise<Session | undefined> {
  return (await readable([await withDatabase((open) => open.get('games', id))]))[0];
}

/** The latest first. */
export async function gamesWithLink(link: string): Promise<Session[]> {
  const attempts = await withDatabase((open) => open.getAllFromIndex('games', 'link', link));
  return readable(attempts?.toSorted((one, other) => other.savedAt - one.savedAt) ?? []);
}

export async function latestGames(index: 'savedAt' | 'unfinishedAt', count: number): Promise<Session[]> {
  const games: StoredGame[] = [];
  await withDatabase(async (open) => {
    let cursor = await open.transaction('games').store.index(index).openCursor(null, 'prev');
    while (cursor && games.push(cursor.value) < count) cursor = await cursor.continue();
  });
  return readable(games);
}

export async function countSetAside(): Promise<number> {
  return (await withDatabase((open) => open.count('setAside'))) ?? 0;
}

export async function allStakes(): Promise<Stake[]> {
  return (await withDatabase((open) => open.getAll('stakes'))) ?? [];
}

export async function clearStakes(): Promise<void> {
  await withDatabase((open) => open.clear('stakes'));
}
