import * as v from 'valibot';
import { type Try, trySchema } from '../../session/tries.ts';
import type { Writing } from './database.ts';
import { read, write } from './transactions.ts';

/** Nothing, if the database cannot be read. A try that cannot be understood is passed over, and stays. */
export async function storedTries(): Promise<Try[] | undefined> {
  const rows = await read((reading) => reading.objectStore('tries').getAll());
  return rows?.filter((row) => v.is(trySchema, row));
}

/** A result that is here already stands. Gives the number of new ones. */
export async function mergeTries(writing: Writing, tries: readonly Try[]): Promise<number> {
  const store = writing.objectStore('tries');
  const known = new Set(await store.getAllKeys());
  const added = tries.filter(({ id }) => !known.has(id));
  await Promise.all(added.map((tried) => store.put(tried)));
  return added.length;
}

export async function storeTries(tries: readonly Try[]): Promise<void> {
  await write((writing) => mergeTries(writing, tries));
}
