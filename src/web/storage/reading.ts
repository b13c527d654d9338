import { signal } from '@preact/signals';
import * as v from 'valibot';
import { type GameRecord, parseRecord, type RecordProblem } from '../../session/record.ts';
import type { Session } from '../../session/session.ts';
import { type Stake, stakeSchema } from '../../session/stake.ts';
import type { StoredGame } from './database.ts';
import { resumeStored } from './resuming.ts';
import { storedFormOf } from './saving.ts';
import { changeSummaries } from './summaries.ts';
import { read, write } from './transactions.ts';
import { forgetUnsavedStakes, refusedChanges, unsavedStakes } from './unsaved.ts';
import { writeInTurn } from './write-queue.ts';

/** Why a stored game was last passed over. */
export const unreadable = signal<RecordProblem | { code: 'not-fetched' } | undefined>(undefined);

/** A damaged game is set aside. One from a newer version stays where it is. */
async function readable(stored: readonly StoredGame[]): Promise<Session[]> {
  const loads = await Promise.allSettled(stored.map((game) => resumeStored(game.record)));
  return stored.flatMap((game, index) => {
    const load = loads[index]!;
    if (load.status === 'rejected') {
      unreadable.value = { code: 'not-fetched' };
      return [];
    }
    const resumed = load.value;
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

/** The rows as they would be if the database had taken every save, the latest first. */
export function withRefused(rows: readonly StoredGame[] = []): StoredGame[] {
  const refused = refusedChanges().map(({ session, savedAt }) => storedFormOf(session, savedAt));
  const byId = new Map([...rows, ...refused].map((game) => [game.id, game]));
  return [...byId.values()].toSorted((one, other) => other.savedAt - one.savedAt);
}

export async function gameWithId(id: string): Promise<Session | undefined> {
  const rows = await read((reading) => reading.objectStore('games').getAll(id));
  return (await readable(withRefused(rows).filter((game) => game.id === id)))[0];
}

/** The latest first. */
export async function gamesWithLink(link: string): Promise<Session[]> {
  const rows = await read((reading) => reading.objectStore('games').index('link').getAll(link));
  return readable(withRefused(rows).filter((game) => game.link === link));
}

export async function latestGames(
  index: 'savedAt' | 'unfinishedAt',
  count: number,
  isWanted: (record: GameRecord) => boolean = () => true,
): Promise<Session[]> {
  // One that cannot be read is taken too, so that it is reported.
  const isTaken = (game: StoredGame): boolean => {
    const record = parseRecord(game.record);
    return game[index] !== undefined && (!record.ok || isWanted(record.value));
  };
  const rows = await read(async (reading) => {
    const games: StoredGame[] = [];
    let cursor = await reading.objectStore('games').index(index).openCursor(null, 'prev');
    for (; cursor && games.length < count; cursor = await cursor.continue()) {
      if (isTaken(cursor.value)) games.push(cursor.value);
    }
    return games;
  });
  return readable(withRefused(rows).filter(isTaken).slice(0, count));
}

/** The latest first. It reads no record, and so is quick however many there are. */
export async function idsBySaving(): Promise<string[]> {
  const ids = await read((reading) => reading.objectStore('games').index('savedAt').getAllKeys());
  return ids?.toReversed() ?? [];
}

export async function countSetAside(): Promise<number> {
  return (await read((reading) => reading.objectStore('setAside').count())) ?? 0;
}

/** By game. */
export async function allStakes(): Promise<Map<string, Stake>> {
  const stored = (await read((reading) => reading.objectStore('stakes').getAll())) ?? [];
  const stakes = [...stored.filter((stake) => v.is(stakeSchema, stake)), ...unsavedStakes()];
  return new Map(stakes.map((stake) => [stake.id, stake]));
}

export async function clearStakes(): Promise<void> {
  forgetUnsavedStakes();
  await writeInTurn(() => write((writing) => writing.objectStore('stakes').clear()));
}
