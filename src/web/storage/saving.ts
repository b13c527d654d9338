import { makeLink } from '../../formats/link.ts';
import type { Stake } from '../../session/backup.ts';
import { familyOf, idOfCopy, stateOf, supersedes } from '../../session/lineage.ts';
import { type GameRecord, isWorthKeeping, parseRecord } from '../../session/record.ts';
import type { Session } from '../../session/session.ts';
import { summaryOf } from '../../session/summary.ts';
import { writeInTurn } from '../state/write-queue.ts';
import type { StoredGame, Writing } from './database.ts';
import { changeSummaries } from './summaries.ts';
import { isSaving, write } from './transactions.ts';

/** Where another tab has played the same game, this one is `behind`, or else its own moves are saved as a copy. */
export type Saved = { readonly kind: 'saved' | 'behind' } | { readonly kind: 'copied'; readonly id: string };

/** By game: the states that this tab has read or written. */
const seen = new Map<string, Set<string>>();
let lastSavedAt = 0;

export function noteAsSeen(id: string, states: readonly string[]): void {
  seen.set(id, new Set([...statesSeen(id), ...states]));
}

export function statesSeen(id: string): string[] {
  return [...(seen.get(id) ?? [])];
}

export function storedFormOf({ record, won }: Pick<Session, 'record' | 'won'>, savedAt: number): StoredGame {
  const unfinished = isWorthKeeping(record) && !won && { unfinishedAt: savedAt };
  return { id: record.id, record, link: makeLink(record.start, record.rules), savedAt, ...unfinished };
}

/** It writes only over what this tab has seen. It gives nothing if storage fails. */
export async function saveGame(
  session: Session,
  points: Stake['points'] | undefined,
): Promise<Saved | undefined> {
  // Never the same twice, so that the game saved last is found again.
  const savedAt = (lastSavedAt = Math.max(Date.now(), lastSavedAt + 1));
  const put = async (writing: Writing): Promise<Saved> => {
    const id = await idToWriteUnder(writing, session.record);
    if (id === undefined) return { kind: 'behind' };
    const game = session.withId(id);
    noteAsSeen(id, [stateOf(game.record)]);
    await Promise.all([
      writing.objectStore('games').put(storedFormOf(game, savedAt)),
      points !== undefined && writing.objectStore('stakes').put({ id, points }),
      isWorthKeeping(game.record) &&
        changeSummaries(writing, [id], (_, earlier) => (game.started ? summaryOf(game, earlier) : undefined)),
    ]);
    return id === session.record.id ? { kind: 'saved' } : { kind: 'copied', id };
  };
  const saved = await writeInTurn(() => write(put));
  if (saved !== undefined) isSaving.value = true;
  return saved;
}

async function idToWriteUnder(writing: Writing, record: GameRecord): Promise<string | undefined> {
  const games = writing.objectStore('games');
  const stored = await games.get(record.id);
  if (stored === undefined) return record.id;
  const [ours, known] = [stateOf(record), statesSeen(record.id)];
  const theirs = parseRecord(stored.record);
  if (theirs.ok && [ours, ...known].includes(stateOf(theirs.value))) return record.id;
  if (known.includes(ours)) return undefined;

  const family = familyOf(record.id);
  const rows = await games.getAll(IDBKeyRange.bound(family, `${family}\uFFFF`));
  const kin = rows.map((row) => parseRecord(row.record)).flatMap((row) => (row.ok ? [row.value] : []));
  return kin.find((copy) => familyOf(copy.id) === family && supersedes(record, copy))?.id ?? idOfCopy(record);
}

/** Another tab may have made a move in it since. */
export async function deleteIfUntouched(id: string): Promise<void> {
  await writeInTurn(() =>
    write(async (writing) => {
      const record = parseRecord((await writing.objectStore('games').get(id))?.record);
      if (record.ok && !isWorthKeeping(record.value)) await writing.objectStore('games').delete(id);
    }),
  );
}
