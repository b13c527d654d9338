import { signal } from '@preact/signals';
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import type { Stake } from '../../session/backup.ts';

const DATABASE_VERSION = 2;
// Some browsers neither open nor refuse, and the game must start all the same.
const OPEN_PATIENCE_MS = 2500;
/** This row of the summaries is there once every stored game has been summed up. */
export const COMPLETE_ROW = 128;
const STORES = ['games', 'stakes', 'summaries', 'setAside'] as const;

/** A record with the keys it is looked up by. What comes back is unchecked until a session resumes it. */
export interface StoredGame {
  readonly id: string;
  readonly record: unknown;
  readonly link: string;
  readonly savedAt: number;
  /** Present only on a game that is begun and not won, so that its index lists just those. */
  readonly unfinishedAt?: number;
}

interface Schema extends DBSchema {
  games: { key: string; value: StoredGame; indexes: { link: string; savedAt: number; unfinishedAt: number } };
  stakes: { key: string; value: Stake };
  summaries: { key: number; value: string };
  setAside: { key: string; value: { readonly id: string } };
}
type Database = IDBPDatabase<Schema>;
export type Writing = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

export const isSaving = signal(true);
/** A later release has upgraded the database, which this one then leaves alone. */
export const isFromNewerVersion = signal(false);

let opening: Promise<Database> | undefined;
let database: Database | undefined;

function forget(): void {
  opening = database = undefined;
}

async function connect(): Promise<Database> {
  database = await openDB<Schema>('sjuerkabal', DATABASE_VERSION, {
    upgrade(created, versionBefore, _version, upgrading) {
      // A failure is reported once, by the opening itself.
      upgrading.done.catch(() => undefined);
      if (versionBefore < 1) {
        const games = created.createObjectStore('games', { keyPath: 'id' });
        for (const key of ['link', 'savedAt', 'unfinishedAt'] as const) games.createIndex(key, key);
        created.createObjectStore('stakes', { keyPath: 'id' });
      }
      // The summaries of older games are made when they are first wanted, so that an upgrade is instant.
      const summaries = created.createObjectStore('summaries');
      if (versionBefore < 1) summaries.put('[]', COMPLETE_ROW).catch(() => undefined);
      created.createObjectStore('setAside', { keyPath: 'id' });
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
  connecting.catch((error: unknown) => {
    isFromNewerVersion.value = error instanceof DOMException && error.name === 'VersionError';
    forget();
  });
  return Promise.race([connecting, new Promise<never>((_, reject) => setTimeout(reject, OPEN_PATIENCE_MS))]);
}

/** Runs `work`, or gives nothing and raises the "not saving" flag if storage fails. */
export async function withDatabase<Value>(
  work: (open: Database) => Promise<Value>,
): Promise<Value | undefined> {
  try {
    return await work(database ?? (await (opening ??= connectInTime())));
  } catch {
    isSaving.value = false;
    return undefined;
  }
}

/** All of `work` is stored, or none of it. No other tab writes in between. */
export function inTransaction<Value>(work: (writing: Writing) => Promise<Value>): Promise<Value | undefined> {
  return withDatabase(async (open) => {
    const writing = open.transaction(STORES, 'readwrite');
    const working = work(writing).catch((error: unknown) => {
      if (writing.error === null) writing.abort();
      throw error;
    });
    const [value] = await Promise.all([working, writing.done]);
    return value;
  });
}
