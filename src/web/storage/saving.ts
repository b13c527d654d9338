import { makeLink } from '../../formats/link.ts';
import { familyOf, idOfCopy, stateOf, supersedes } from '../../session/lineage.ts';
import { type GameRecord, isWorthKeeping, parseRecord } from '../../session/record.ts';
import type { Session } from '../../session/session.ts';
import type { Stake } from '../../session/stake.ts';
import { summaryOf } from '../../session/summary.ts';
import type { StoredGame, Writing } from './database.ts';
import { changeSummaries } from './summaries.ts';
import { isSaving, write } from './transactions.ts';
import { writeInTurn } from './write-queue.ts';

export interface Change {
  readonly session: Session;
  readonly stake: Stake | undefined;
  readonly savedAt: number;
}

/** Where another tab has played the same game, this one is `behind`, or else its own moves are saved as a copy. */
export type Saved =
  { readonly kind: 'saved' | 'behind' | 'overtaken' } | { readonly kind: 'copied'; readonly id: string };

/** By game: the states that this tab has read or written. */
const seen = new Map<string, Set<string>>();
/** By game: the last change that is waiting to be written. */
const latest = new Map<string, Change>();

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
export async function saveGame(change: Change): Promise<Saved | undefined> {
  const { session, stake, savedAt } = change;
  latest.set(session.record.id, change);
  const put = async (writing: Writing): Promise<Saved> => {
    // A second try must not undo a later change.
    if (latest.get(session.record.id) !== change) return { kind: 'overtaken' };
    const id = await idToWriteUnder(writing, session.record);
    if (id === undefined) return { kind: 'behind' };
    const game = session.withId(id);
    noteAsSeen(id, [stateOf(game.record)]);
    await Promise.all([
      writing.objectStore('games').put(storedFormOf(game, savedAt)),
      stake && writing.objectStore('stakes').put({ ...stake, id }),
      isWorthKeeping(game.record) &&
        changeSummaries(writing, [id], (_, earlier) => (game.started ? summaryOf(game, earlier) : undefined)),
    ]);
    return id === session.record.id ? { kind: 'saved' } : { kind: 'copied', id };
  };
  const saved = await writeInTurn(() => write(put));
  if (latest.get(session.record.id) === change) latest.delete(session.record.id);
  if (saved !== undefined && saved.kind !== 'overtaken') isSaving.value = true;
  return saved;
}

async function idToWriteUnder(writing: Writing, record: GameRecord): Promise<string | undefined> {
  const games = writing.objectStore('games');
  const stored = await games.get(record.id);
  if (stored === undefined) return record.id;
  const [ours, known] = [stateOf(record), statesSeen(record.id)];
  const theirs = parseRecord(stored.record);
  const missesHelp = theirs.ok && theirs.value.assisted && !record.assisted;
  if (missesHelp && stateOf(theirs.value) === ours) return undefined;
  if (theirs.ok && [ours, ...known].includes(stateOf(theirs.value))) return record.id;
  // A page that was left in mid-save comes back to find that the next one has saved its move, and played on.
  if (known.includes(ours) || (theirs.ok && supersedes(theirs.value, record))) {
    noteAsSeen(record.id, [ours]);
    return undefined;
  }

  const family = familyOf(record.id);
  const rows = await games.getAll(IDBKeyRange.bound(family, `${family}\uFFFF`));
  const kin = rows.map((row) => parseRecord(row.record)).flatMap((row) => (row.ok ? [row.value] : []));
  return (
    kin.find((copy) => familyOf(copy.id) === family && supersedes(record, copy))?.id ??
    idOfCopy(record, (id) => rows.some((row) => row.id === id))
  );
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
