// Everything out to one file, and in from one.
import { fail, ok, type Result } from '../../cards/result.ts';
import {
  type Backup,
  type BackupProblem,
  idForImport,
  LARGEST_BACKUP_BYTES,
  makeBackup,
  parseBackup,
} from '../../session/backup.ts';
import { decodeText } from '../../formats/decode.ts';
import { loadEveryGame } from '../../registry/load.ts';
import { familyOf } from '../../session/lineage.ts';
import { type GameRecord, isWorthKeeping, parseRecord } from '../../session/record.ts';
import { Session } from '../../session/session.ts';
import { type Summary, summaryOf } from '../../session/summary.ts';
import { nextTask } from '../../solver/slices.ts';
import { adoptSettings, chosenSettings } from '../state/settings.ts';
import type { StoredGame, Writing } from './database.ts';
import { storedFormOf } from './saving.ts';
import { changeSummaries } from './summaries.ts';
import { read, write } from './transactions.ts';

const SLICE_MS = 20;

type OnProgress = (shareDone: number) => void;

async function inSlices<Value>(work: Generator<number, Value>, onProgress: OnProgress): Promise<Value> {
  for (let sliceEnd = 0; ;) {
    const { done, value } = work.next();
    if (done) return value;
    if (performance.now() < sliceEnd) continue;
    onProgress(value);
    await nextTask();
    sliceEnd = performance.now() + SLICE_MS;
  }
}

/** The game on the table is always in it, so that it can be rescued when storage has failed. */
export async function exportAll(onTable: Session, onProgress: OnProgress): Promise<Blob> {
  await loadEveryGame();
  const [stored = [], stakes = [], setAside = []] =
    (await read(
      (reading) =>
        Promise.all([
          reading.objectStore('games').getAll(),
          reading.objectStore('stakes').getAll(),
          reading.objectStore('setAside').getAll(),
        ]),
      'large',
    )) ?? [];
  const games = isWorthKeeping(onTable.record) ? [onTable.record] : [];
  function* sort(): Generator<number, void> {
    for (const [index, game] of stored.entries()) {
      const resumed = Session.resume(game.record);
      if (!resumed.ok) setAside.push(game);
      else if (isWorthKeeping(resumed.value.record) && game.id !== onTable.record.id)
        games.push(resumed.value.record);
      yield index / stored.length;
    }
  }
  await inSlices(sort(), onProgress);
  return new Blob([makeBackup({ games, stakes, settings: chosenSettings(), setAside })], {
    type: 'application/json',
  });
}

export interface Imported {
  readonly added: number;
  readonly alreadyHere: number;
}

interface Arrival {
  readonly record: GameRecord;
  readonly summary: Summary;
}

export async function importAll(
  file: Blob,
  onProgress: OnProgress,
): Promise<Result<Imported, BackupProblem>> {
  if (file.size > LARGEST_BACKUP_BYTES) return fail({ code: 'backup-too-large' });
  await loadEveryGame();
  const keep = (game: Session): Arrival => ({ record: game.record, summary: summaryOf(game) });
  const backup = await inSlices(
    parseBackup(decodeText(new Uint8Array(await file.arrayBuffer())), keep),
    onProgress,
  );
  if (!backup.ok) return backup;
  const added = await write((writing) => merge(writing, backup.value), 'large');
  if (added === undefined) return fail({ code: 'backup-not-stored' });
  adoptSettings(backup.value.settings);
  return ok({ added, alreadyHere: backup.value.games.length - added });
}

async function merge(writing: Writing, { games, stakes, setAside }: Backup<Arrival>): Promise<number> {
  const stored = await writing.objectStore('games').getAll();
  const takenIds = new Set(stored.map(({ id }) => id));
  const families = new Map<string, GameRecord[]>();
  const enter = (record: GameRecord): void => {
    const kin = families.get(familyOf(record.id)) ?? [];
    families.set(familyOf(record.id), [...kin.filter(({ id }) => id !== record.id), record]);
    takenIds.add(record.id);
  };
  for (const record of stored.map((game) => parseRecord(game.record))) if (record.ok) enter(record.value);

  const pointsById = new Map(stakes.map(({ id, points }) => [id, points]));
  const summaries = new Map<string, Summary | undefined>();
  const writes: Promise<unknown>[] = setAside.map((game) => writing.objectStore('setAside').put(game));
  for (const { record, summary } of games.filter((game) => isWorthKeeping(game.record))) {
    const id = idForImport(record, families.get(familyOf(record.id)) ?? [], takenIds.has(record.id));
    if (id === undefined) continue;
    enter({ ...record, id });
    summaries.set(id, record.steps.length > 0 ? { ...summary, id } : undefined);
    writes.push(writing.objectStore('games').put(importedForm({ ...record, id }, summary)));
    const points = pointsById.get(record.id);
    if (points !== undefined) writes.push(writing.objectStore('stakes').put({ id, points }));
  }
  await Promise.all([...writes, changeSummaries(writing, summaries.keys(), (id) => summaries.get(id))]);
  return summaries.size;
}

/** Dated by when it was played, so that it does not push the game on the table aside. */
function importedForm(record: GameRecord, { outcome }: Summary): StoredGame {
  const savedAt = Math.min(Date.now(), record.createdAt + record.elapsedMs);
  return storedFormOf({ record, won: outcome === 'won' }, savedAt);
}
