import { signal } from '@preact/signals';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { makeLink } from '../../formats/link.ts';
import type { Session } from '../../session/session.ts';
import { turnToWrite } from './write-queue.ts';

const DATABASE_VERSION = 1;
// Some browsers neither open nor refuse, and the game must start all the same.
const OPEN_PATIENCE_MS = 2500;

/** A record with the keys it is looked up by. What comes back is unchecked until a session resumes it. */
export interface StoredGame {
  readonly id: string;
  readonly record: unknown;
  readonly link: string;
  readonly savedAt: number;
  /** Present only on a game that is begun and not won, so that its index lists just those. */
  readonly unfinishedAt?: number;
}

/** What one Vegas game has added to the carried balance. */
export interface Stake {
  readonly id: string;
  readonly points: number;
}

interface Schema extends DBSchema {
  games: { key: string; value: StoredGame; indexes: { link: string; savedAt: number; unfinishedAt: number } };
  stakes: { key: string; value: Stake };
}
type Database = IDBPDatabase<Schema>;

export const isSaving = signal(true);

let opening: Promise<Database> | undefined;
let lastSavedAt = 0;
let database: Database | undefined;

function forget(): void {
  opening = database = undefined;
}

async function connect(): Promise<Database> {
  database = await openDB<Schema>('sjuerkabal', DATABASE_VERSION, {
    upgrade(created) {
      const games = created.createObjectStore('games', { keyPath: 'id' });
      for (const key of ['link', 'savedAt', 'unfinishedAt'] as const) games.createIndex(key, key);
      created.createObjectStore('stakes', { keyPath: 'id' });
    },
    blocking() {
      database?.close();
      forget();
    },
    terminated: forget,
  });
  return database;
}

/** A refusal is tried again at the next save. An answer that comes too late still serves from then on. */
function connectInTime(): Promise<Database> {
  const connecting = connect();
  connecting.catch(forget);
  return Promise.race([connecting, new Promise<never>((_, reject) => setTimeout(reject, OPEN_PATIENCE_MS))]);
}

/** Runs `work`, or gives nothing and raises the "not saving" flag if storage fails. */
async function withDatabase<Value>(work: (open: Database) => Promise<Value>): Promise<Value | undefined> {
  try {
    return await work(database ?? (await (opening ??= connectInTime())));
  } catch {
    isSaving.value = false;
    return undefined;
  }
}

export async function saveGame(session: Session, stake: Stake | undefined): Promise<void> {
  const { record } = session;
  // Never the same twice, so that the game saved last is found again.
  const savedAt = (lastSavedAt = Math.max(Date.now(), lastSavedAt + 1));
  const unfinished = session.started && !session.won && { unfinishedAt: savedAt };
  const game = { id: record.id, record, link: makeLink(record.start, record.rules), savedAt, ...unfinished };
  await turnToWrite();
  await withDatabase(async (open) => {
    const transaction = open.transaction(['games', 'stakes'], 'readwrite');
    // Caught here too, in case a write throws before it is awaited.
    transaction.done.catch(() => undefined);
    const writes = [transaction.objectStore('games').put(game)];
    if (stake !== undefined) writes.push(transaction.objectStore('stakes').put(stake));
    transaction.commit();
    await Promise.all([...writes, transaction.done]);
    isSaving.value = true;
  });
}

export async function deleteGame(id: string): Promise<void> {
  await turnToWrite();
  await withDatabase((open) => open.delete('games', id));
}

export function gameWithId(id: string): Promise<StoredGame | undefined> {
  return withDatabase((open) => open.get('games', id));
}

/** The latest first. */
export async function gamesWithLink(link: string): Promise<StoredGame[]> {
  const attempts = await withDatabase((open) => open.getAllFromIndex('games', 'link', link));
  return attempts?.toSorted((one, other) => other.savedAt - one.savedAt) ?? [];
}

export async function latestGames(index: 'savedAt' | 'unfinishedAt', count: number): Promise<StoredGame[]> {
  const games: StoredGame[] = [];
  await withDatabase(async (open) => {
    let cursor = await open.transaction('games').store.index(index).openCursor(null, 'prev');
    while (cursor && games.push(cursor.value) < count) cursor = await cursor.continue();
  });
  return games;
}

export async function allStakes(): Promise<Stake[]> {
  return (await withDatabase((open) => open.getAll('stakes'))) ?? [];
}

export async function clearStakes(): Promise<void> {
  await withDatabase((open) => open.clear('stakes'));
}
