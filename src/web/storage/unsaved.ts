// A save reads before it writes, and a closing page does not wait for that. The database may also be full. So what
// is unsaved goes into a note in localStorage, which is written at once, and is saved properly when that can be done.
import * as v from 'valibot';
import { isWorthKeeping } from '../../session/record.ts';
import type { Session } from '../../session/session.ts';
import { type Stake, stakeSchema } from '../../session/stake.ts';
import { resumeStored } from './resuming.ts';
import { type Change, deleteIfUntouched, noteAsSeen, type Saved, saveGame, statesSeen } from './saving.ts';
import { remember, remembered } from './tab.ts';
import { isSaving } from './transactions.ts';

const PREFIX = 'sjuerkabal.unsaved.';
const STATES_KEPT = 50;
const noteSchema = v.object({
  version: v.literal(1),
  record: v.unknown(),
  seen: v.array(v.string()),
  savedAt: v.optional(v.number()),
  ...v.partial(v.omit(stakeSchema, ['id'])).entries,
});

/** By game. */
const unsaved = new Map<string, Change>();
/** The games whose last save failed. */
const refused = new Set<string>();
let lastSavedAt = 0;

/** Tells whether it went well. Blocked or full storage is reported by the save itself. */
function tolerating(work: () => void): boolean {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}

/** The games that the database would not take, which are newer than anything it has of them. */
export function refusedChanges(): Change[] {
  return [...refused].flatMap((id) => unsaved.get(id) ?? []);
}

export function unsavedStakes(): Stake[] {
  return [...unsaved.values()].flatMap(({ stake }) => stake ?? []);
}

export function forgetUnsavedStakes(): void {
  for (const [id, change] of unsaved) unsaved.set(id, { ...change, stake: undefined });
  if (refused.size > 0) leaveNotes();
}

export async function saveSafely(session: Session, stake: Stake | undefined): Promise<Saved | undefined> {
  // Never the same twice, so that the game saved last is found again.
  lastSavedAt = Math.max(Date.now(), lastSavedAt + 1);
  const saved = await save({ session, stake, savedAt: lastSavedAt });
  if (saved?.kind === 'saved') {
    for (const change of refusedChanges())
      if (change.session.record.id !== session.record.id) void save(change);
  }
  return saved;
}

async function save(change: Change): Promise<Saved | undefined> {
  const { id } = change.session.record;
  unsaved.set(id, change);
  // Where storage is failing, the refusal may come too late: a page that is closing cannot change its history.
  if (document.hidden || refused.has(id) || !isSaving.peek()) leaveNote(change);
  const saved = await saveGame(change);
  if (saved === undefined && unsaved.has(id)) {
    refused.add(id);
    leaveNote(unsaved.get(id)!);
  } else if (saved?.kind !== 'overtaken' && unsaved.get(id)?.savedAt === change.savedAt) forget(id);
  return saved;
}

function forget(id: string): void {
  unsaved.delete(id);
  refused.delete(id);
  tolerating(() => localStorage.removeItem(PREFIX + id));
  if (remembered().note !== undefined && remembered().gameId === id) remember({ note: undefined });
}

/** For a game that leaves the table. One that was never touched is not kept, though its stake is. */
export function discardIfUntouched({ record }: Session): void {
  if (isWorthKeeping(record)) return;
  if (unsaved.get(record.id)?.stake === undefined) forget(record.id);
  void deleteIfUntouched(record.id);
}

function leaveNote({ session: { record }, stake, savedAt }: Change): void {
  const { id: _id, ...points } = stake ?? {};
  const seen = statesSeen(record.id).slice(-STATES_KEPT);
  const note = JSON.stringify({ version: 1, record, seen, savedAt, ...points });
  const isLeft = tolerating(() => localStorage.setItem(PREFIX + record.id, note));
  // With no room there either, the tab's own history can still bring the game through a reload.
  if (remembered().gameId === record.id && (!isLeft || remembered().note !== undefined))
    remember({ note: isLeft ? undefined : note });
}

export function leaveNotes(): void {
  for (const change of unsaved.values()) leaveNote(change);
}

async function readNote(text: string): Promise<Change | undefined> {
  const { record, seen, savedAt = Date.now(), points, from, at } = v.parse(noteSchema, JSON.parse(text));
  const game = await resumeStored(record);
  if (!game.ok) return undefined;
  const { id } = game.value.record;
  noteAsSeen(id, seen);
  return { session: game.value, stake: points === undefined ? undefined : { id, points, from, at }, savedAt };
}

export async function saveNotesLeft(): Promise<void> {
  const notes: string[] = [];
  tolerating(() => {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) notes.push(localStorage.getItem(key)!);
  });
  // The tab's own is the newest, and so comes last.
  const read = await Promise.allSettled(
    [...notes, remembered().note ?? []].flat().map((note) => readNote(note)),
  );
  await Promise.all(
    read.flatMap((note) => (note.status === 'fulfilled' && note.value ? [save(note.value)] : [])),
  );
}
