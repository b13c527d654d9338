import { signal } from '@preact/signals';
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import type { PhotoPlace } from '../../session/photo.ts';
import type { Stake } from '../../session/stake.ts';
import type { Try } from '../../session/tries.ts';

const DATABASE_VERSION = 4;
/** This row of the summaries is there once every stored game has been summed up. */
export const COMPLETE_ROW = 128;
export const STORES = ['games', 'stakes', 'summaries', 'setAside', 'photos', 'tries'] as const;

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
  photos: { key: PhotoPlace; value: unknown };
  tries: { key: string; value: Try };
}
type Database = IDBPDatabase<Schema>;
export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof STORES, Mode>;
export type Writing = Transaction<'readwrite'>;

/** A later release has upgraded the database, which this one then leaves alone. */
export const isFromNewerVersion = signal(false);

let opening: Promise<Database> | undefined;
let database: Database | undefined;

/** The next job opens the database anew. Transactions that are under way run to their end. */
export function disconnect(): void {
  database?.close();
  opening = database = undefined;
}

async function connect(): Promise<Database> {
  const opened = await openDB<Schema>('sjuerkabal', DATABASE_VERSION, {
    upgrade(created, versionBefore, _version, upgrading) {
      // A failure is reported once, by the opening itself.
      upgrading.done.catch(() => undefined);
      if (versionBefore < 1) {
        const games = created.createObjectStore('games', { keyPath: 'id' });
        for (const key of ['link', 'savedAt', 'unfinishedAt'] as const) games.createIndex(key, key);
        created.createObjectStore('stakes', { keyPath: 'id' });
      }
      if (versionBefore < 2) {
        // The summaries of older games are made when they are first wanted, so that an upgrade is instant.
        const summaries = created.createObjectStore('summaries');
        if (versionBefore < 1) summaries.put('[]', COMPLETE_ROW).catch(() => undefined);
        created.createObjectStore('setAside', { keyPath: 'id' });
      }
      if (versionBefore < 3) created.createObjectStore('photos');
      created.createObjectStore('tries', { keyPath: 'id' });
    },
    blocking: disconnect,
    terminated: disconnect,
  });
  // An opening that was given up on still serves, unless a later one was quicker.
  if (database === undefined) database = opened;
  else opened.close();
  return database;
}

export async function connection(): Promise<Database> {
  try {
    return database ?? (await (opening ??= connect()));
  } catch (error) {
    // A full disk can refuse the opening itself, and may have room by the next job.
    opening = undefined;
    isFromNewerVersion.value = error instanceof DOMException && error.name === 'VersionError';
    throw error;
  }
}
