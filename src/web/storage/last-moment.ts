// A save reads before it writes, and a closing page does not wait for that. So what is unsaved goes to
// localStorage, which is written at once, and the next start saves it properly.
import * as v from 'valibot';
import { loadGame } from '../../registry/load.ts';
import { gameNameIn } from '../../session/record.ts';
import { Session } from '../../session/session.ts';
import { noteAsSeen, type Saved, saveGame, statesSeen } from './saving.ts';

const PREFIX = 'sjuerkabal.unsaved.';
const STATES_KEPT = 50;
const noteSchema = v.object({
  version: v.literal(1),
  record: v.unknown(),
  seen: v.array(v.string()),
  points: v.optional(v.number()),
});

const unsaved = new Map<string, { readonly session: Session; readonly points: number | undefined }>();

/** Blocked or full storage is reported by the save itself. */
function tolerating(work: () => void): void {
  try {
    work();
  } catch {
    // Nothing more can be done for it here.
  }
}

export async function saveSafely(session: Session, points: number | undefined): Promise<Saved | undefined> {
  const { id } = session.record;
  unsaved.set(id, { session, points });
  if (document.hidden) leaveNotes();
  const saved = await saveGame(session, points);
  if (saved !== undefined && unsaved.get(id)?.session === session) {
    unsaved.delete(id);
    tolerating(() => localStorage.removeItem(PREFIX + id));
  }
  return saved;
}

function leaveNotes(): void {
  for (const [id, { session, points }] of unsaved) {
    const note = { version: 1, record: session.record, seen: statesSeen(id).slice(-STATES_KEPT), points };
    tolerating(() => localStorage.setItem(PREFIX + id, JSON.stringify(note)));
  }
}

addEventListener('pagehide', leaveNotes);

async function saveNote(key: string): Promise<void> {
  const { record, seen, points } = v.parse(noteSchema, JSON.parse(localStorage.getItem(key)!));
  await loadGame(gameNameIn(record));
  const game = Session.resume(record);
  if (!game.ok) return;
  noteAsSeen(game.value.record.id, seen);
  await saveSafely(game.value, points);
}

export async function saveNotesLeft(): Promise<void> {
  const keys: string[] = [];
  tolerating(() => keys.push(...Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))));
  await Promise.allSettled(keys.map((key) => saveNote(key)));
}
