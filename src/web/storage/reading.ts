import { signal } from '@preact/signals';
import type { Stake } from '../../session/backup.ts';
import { gameNameIn, type RecordProblem } from '../../session/record.ts';
import { Session } from '../../session/session.ts';
import { fetchGame } from '../state/loading.ts';
import type { StoredGame } from './database.ts';
import { changeSummaries } from './summaries.ts';
import { read, write } from './transactions.ts';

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
  await write(async (writing) => {
    await writing.objectStore('setAside').put(game);
    await writing.objectStore('games').delete(game.id);
    await changeSummaries(writing, [game.id], () => undefined);
  });
}

export async function gameWithId(id: string): Promise<Session | undefined> {
  return (await readable([await read((reading) => reading.objectStore('games').get(id))]))[0];
}

/** The latest first. */
export async function gamesWithLink(link: string): Promise<Session[]> {
  const attempts = await read((reading) => reading.objectStore('games').index('link').getAll(link));
  return readable(attempts?.toSorted((one, other) => other.savedAt - one.savedAt) ?? []);
}

export async function latestGames(index: 'savedAt' | 'unfinishedAt', count: number): Promise<Session[]> {
  const latest = await read(async (reading) => {
    const games: StoredGame[] = [];
    let cursor = await reading.objectStore('games').index(index).openCursor(null, 'prev');
    while (cursor && games.push(cursor.value) < count) cursor = await cursor.continue();
    return games;
  });
  return readable(latest ?? []);
}

export async function countSetAside(): Promise<number> {
  return (await read((reading) => reading.objectStore('setAside').count())) ?? 0;
}

export async function allStakes(): Promise<Stake[]> {
  return (await read((reading) => reading.objectStore('stakes').getAll())) ?? [];
}

export async function clearStakes(): Promise<void> {
  await write((writing) => writing.objectStore('stakes').clear());
}
