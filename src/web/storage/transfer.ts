// Everything out to one file, and in from one.
import { fail, ok, type Result } from '../../cards/result.ts';
import { decodeText } from '../../formats/decode.ts';
import { loadEveryGame } from '../../loading/game.ts';
import { type Appraisal, ifStillTrue, lineOf } from '../../session/appraisal.ts';
import {
  type Backup,
  type BackupProblem,
  idForImport,
  LARGEST_BACKUP_BYTES,
  makeBackup,
  parseBackup,
} from '../../session/backup.ts';
import { NO_DATE } from '../../session/dates.ts';
import { familyOf } from '../../session/lineage.ts';
import { type ByPlace, type Photo, PHOTO_PLACES, type PhotoPlace } from '../../session/photo.ts';
import { type GameRecord, isWorthKeeping, parseRecord } from '../../session/record.ts';
import { Session } from '../../session/session.ts';
import { type Summary, summaryOf } from '../../session/summary.ts';
import { nextTask } from '../../solver/slices.ts';
import type { StoredGame, Writing } from './database.ts';
import { type MergedPhotos, mergePhotos, storedPhotos, tellOfChangedPhotos } from './photos.ts';
import { isSound } from './pictures.ts';
import { allStakes, withRefused } from './reading.ts';
import { storedFormOf } from './saving.ts';
import { adoptSettings, chosenSettings, settings } from './settings.ts';
import { allSummaries, changeSummaries } from './summaries.ts';
import { read, write } from './transactions.ts';
import { mergeTries, storedTries } from './tries.ts';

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

async function damagedAmong(photos: ByPlace<Photo>): Promise<PhotoPlace[]> {
  const damaged: PhotoPlace[] = [];
  for (const place of PHOTO_PLACES) {
    const photo = photos[place];
    if (photo && !(await isSound(photo, place))) damaged.push(place);
  }
  return damaged;
}

export interface Exported {
  readonly text: string;
  /** False if the database could not be read. */
  readonly isWhole: boolean;
}

/** The game on the table is always in it, so that it can be rescued when storage has failed. */
export async function exportAll(onTable: Session, onProgress: OnProgress): Promise<Exported> {
  const gameOf = await loadEveryGame();
  const rows = await read(
    (reading) =>
      Promise.all([reading.objectStore('games').getAll(), reading.objectStore('setAside').getAll()]),
    'large',
  );
  const [stored, setAside] = [withRefused(rows?.[0]), rows?.[1] ?? []];
  const stakes = [...(await allStakes()).values()];
  const games = isWorthKeeping(onTable.record) ? [onTable.record] : [];
  function* sort(): Generator<number, void> {
    for (const [index, game] of stored.entries()) {
      const resumed = Session.resume(game.record, gameOf);
      if (!resumed.ok) setAside.push(game);
      else if (isWorthKeeping(resumed.value.record) && game.id !== onTable.record.id)
        games.push(resumed.value.record);
      yield index / stored.length;
    }
  }
  await inSlices(sort(), onProgress);
  const ourPhotos = await storedPhotos();
  const photos = ourPhotos ?? {};
  // One would have the whole file refused when it is brought in.
  for (const place of await damagedAmong(photos)) delete photos[place];
  const appraisals = rows && (await appraisalsOf(games));
  const tries = rows && (await storedTries());
  const text = makeBackup({ games, stakes, settings: chosenSettings(), setAside, photos, appraisals, tries });
  return { text, isWhole: tries !== undefined && ourPhotos !== undefined };
}

async function appraisalsOf(games: readonly GameRecord[]): Promise<Record<string, Appraisal>> {
  const stored = new Map((await allSummaries()).map(({ id, appraisal }) => [id, appraisal]));
  return Object.fromEntries(
    games.flatMap((record) => {
      const appraisal = ifStillTrue(stored.get(record.id), record);
      return appraisal ? [[record.id, appraisal]] : [];
    }),
  );
}

export interface Imported {
  readonly added: number;
  readonly alreadyHere: number;
  /** How many of the added games had no possible date. */
  readonly undated: number;
  readonly photos: MergedPhotos;
  /** How many results of practice were new. */
  readonly tries: number;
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
  const gameOf = await loadEveryGame();
  const keep = (game: Session): Arrival => ({ record: game.record, summary: summaryOf(game) });
  const backup = await inSlices(
    parseBackup(decodeText(new Uint8Array(await file.arrayBuffer())), gameOf, keep),
    onProgress,
  );
  if (!backup.ok) return backup;
  const theirPhotos = backup.value.photos ?? {};
  const [place] = await damagedAmong(theirPhotos);
  if (place !== undefined) return fail({ code: 'backup-photo-damaged', place });
  const merged = await write(
    async (writing) => ({
      added: await merge(writing, backup.value),
      photos: await mergePhotos(writing, theirPhotos),
      tries: await mergeTries(writing, backup.value.tries ?? []),
    }),
    'large',
  );
  if (merged === undefined) return fail({ code: 'backup-not-stored' });
  const { added, photos, tries } = merged;
  if (photos.added > 0) tellOfChangedPhotos();
  adoptSettings(backup.value.settings);
  const undated = added.filter(({ createdAt }) => createdAt === NO_DATE).length;
  return ok({
    added: added.length,
    alreadyHere: backup.value.games.length - added.length,
    undated,
    photos,
    tries,
  });
}

async function merge(
  writing: Writing,
  { games, stakes, setAside, appraisals = {} }: Backup<Arrival>,
): Promise<GameRecord[]> {
  const stored = await writing.objectStore('games').getAll();
  const stakedIds = new Set(await writing.objectStore('stakes').getAllKeys());
  const takenIds = new Set(stored.map(({ id }) => id));
  const families = new Map<string, GameRecord[]>();
  const enter = (record: GameRecord): void => {
    const kin = families.get(familyOf(record.id)) ?? [];
    families.set(familyOf(record.id), [...kin.filter(({ id }) => id !== record.id), record]);
    takenIds.add(record.id);
  };
  for (const record of stored.map((game) => parseRecord(game.record))) if (record.ok) enter(record.value);

  const stakeById = new Map(stakes.map((stake) => [stake.id, stake]));
  const added: GameRecord[] = [];
  const summaries = new Map<string, Summary | undefined>();
  const writes: Promise<unknown>[] = setAside.map((game) => writing.objectStore('setAside').put(game));
  for (const { record, summary } of games.filter((game) => isWorthKeeping(game.record))) {
    const id = idForImport(record, families.get(familyOf(record.id)) ?? [], (each) => takenIds.has(each));
    if (id === undefined) continue;
    enter({ ...record, id });
    added.push(record);
    summaries.set(id, record.steps.length > 0 ? { ...summary, id } : undefined);
    writes.push(writing.objectStore('games').put(importedForm({ ...record, id }, summary)));
    const stake = stakeById.get(record.id);
    if (stake !== undefined) writes.push(writing.objectStore('stakes').put({ ...stake, id }));
  }
  // A deal that was thrown away has left only its stake. One from before the last reset here must not come back.
  for (const { record } of games) stakeById.delete(record.id);
  for (const stake of stakeById.values()) {
    const isNew = !stakedIds.has(stake.id) && (stake.at ?? 0) >= settings.peek().balanceResetAt;
    if (isNew) writes.push(writing.objectStore('stakes').put(stake));
  }
  // An appraisal serves any copy with the same moves, also one that was here already.
  const theirs = new Map(Object.values(appraisals).map((appraisal) => [appraisal.line, appraisal]));
  const kin = games.flatMap(({ record }) => families.get(familyOf(record.id)) ?? []);
  const lines = new Map(kin.map((record) => [record.id, lineOf(record)]));
  const appraised = [...lines].flatMap(([id, line]) => (theirs.has(line) ? [id] : []));
  const merged = (id: string, earlier: Summary | undefined): Summary | undefined => {
    const summary = summaries.has(id) ? summaries.get(id) : earlier;
    const ours = earlier?.appraisal?.line === lines.get(id) ? earlier?.appraisal : undefined;
    return summary && { ...summary, appraisal: theirs.get(lines.get(id)!) ?? ours };
  };
  await Promise.all([
    ...writes,
    changeSummaries(writing, new Set([...summaries.keys(), ...appraised]), merged),
  ]);
  return added;
}

/** Dated by when it was played, so that it does not push the game on the table aside. */
function importedForm(record: GameRecord, { outcome }: Summary): StoredGame {
  const savedAt = Math.min(Date.now(), record.createdAt + record.elapsedMs);
  return storedFormOf({ record, won: outcome === 'won' }, savedAt);
}
