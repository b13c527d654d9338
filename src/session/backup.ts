import * as v from 'valibot';
import { fail, ok, type Result } from '../cards/result.ts';
import type { GameFinder } from '../engine/game.ts';
import { playLine } from '../engine/line.ts';
import { type Appraisal, appraisalSchema, ifStillTrue } from './appraisal.ts';
import { idOfCopy, supersedes } from './lineage.ts';
import {
  type ByPlace,
  isPhotoFromNewerVersion,
  type Photo,
  PHOTO_PLACES,
  type PhotoPlace,
  photoSchema,
} from './photo.ts';
import type { GameRecord } from './record.ts';
import { Session } from './session.ts';
import { type Stake, stakeSchema } from './stake.ts';
import { type Try, TRY_VERSION, trySchema } from './tries.ts';

const FORMAT = 'sjuerkabal-backup';
const BACKUP_VERSION = 3;
/** Ten thousand games take about a tenth of it. */
export const LARGEST_BACKUP_BYTES = 250_000_000;

export type BackupProblem =
  | {
      readonly code:
        | 'backup-too-large'
        | 'not-a-backup'
        | 'backup-cut-short'
        | 'backup-too-new'
        | 'backup-not-stored'
        | 'backup-tries-damaged';
    }
  | { readonly code: 'backup-game-damaged'; readonly number: number }
  | { readonly code: 'backup-photo-damaged'; readonly place: PhotoPlace };

export interface Backup<Kept> {
  readonly games: readonly Kept[];
  readonly stakes: readonly Stake[];
  readonly settings: Record<string, unknown>;
  /** Stored games that could not be read. They travel as they are. */
  readonly setAside: readonly { readonly id: string }[];
  readonly photos?: ByPlace<Photo>;
  /** By the id of the game. */
  readonly appraisals?: Readonly<Record<string, Appraisal>>;
  readonly tries?: readonly Try[];
}

const headSchema = v.object({ format: v.literal(FORMAT), version: v.number() });
const bodySchema = v.object({
  games: v.array(v.unknown()),
  stakes: v.array(stakeSchema),
  settings: v.record(v.string(), v.unknown()),
  setAside: v.array(v.looseObject({ id: v.string() })),
  photos: v.optional(v.record(v.string(), v.unknown()), {}),
  appraisals: v.fallback(v.record(v.string(), v.unknown()), {}),
  tries: v.optional(v.array(v.unknown()), []),
});

/** It is written in the oldest version that can hold it, so that as many releases as possible can read it. */
export function makeBackup({
  photos = {},
  appraisals = {},
  tries = [],
  ...rest
}: Backup<GameRecord>): string {
  const [hasPhotos, hasAppraisals] = [photos, appraisals].map((part) => Object.keys(part).length > 0);
  return JSON.stringify({
    format: FORMAT,
    version: hasAppraisals || tries.length > 0 ? 3 : hasPhotos ? 2 : 1,
    ...rest,
    ...(hasPhotos && { photos }),
    ...(hasAppraisals && { appraisals }),
    ...(tries.length > 0 && { tries }),
  });
}

/** Every game is replayed through the rules, and one fault refuses the whole file. Yields the share that is done. */
export function* parseBackup<Kept>(
  text: string,
  gameOf: GameFinder,
  keep: (game: Session) => Kept,
): Generator<number, Result<Backup<Kept>, BackupProblem>> {
  const data = parseJson(text);
  if (!v.is(headSchema, data)) {
    return fail({
      code: data === undefined && text.slice(0, 100).includes(FORMAT) ? 'backup-cut-short' : 'not-a-backup',
    });
  }
  if (data.version > BACKUP_VERSION) return fail({ code: 'backup-too-new' });
  const body = v.safeParse(bodySchema, data);
  if (!body.success) return fail({ code: 'backup-cut-short' });
  const photos = parsePhotos(body.output.photos);
  if (!photos.ok) return photos;
  const tries = parseTries(body.output.tries);
  if (!tries.ok) return tries;

  const games: Kept[] = [];
  const appraisals = new Map<string, Appraisal>();
  const take = (game: Session): void => {
    games.push(keep(game));
    const appraisal = soundAppraisal(body.output.appraisals[game.record.id], game);
    if (appraisal) appraisals.set(game.record.id, appraisal);
  };
  for (const stored of body.output.games) {
    const game = Session.resume(stored, gameOf);
    if (game.ok) take(game.value);
    else if (game.error.code === 'record-too-new') return fail({ code: 'backup-too-new' });
    else return fail({ code: 'backup-game-damaged', number: games.length + 1 });
    yield games.length / body.output.games.length;
  }
  // An earlier release sets aside the games that it cannot read, and this one may be able to.
  const setAside = body.output.setAside.filter(({ record }) => {
    const game = Session.resume(record, gameOf);
    if (game.ok) take(game.value);
    return !game.ok;
  });
  return ok({
    ...body.output,
    games,
    setAside,
    photos: photos.value,
    appraisals: Object.fromEntries(appraisals),
    tries: tries.value,
  });
}

/** One that is damaged, newer or about other moves is passed over, since it can be worked out again. */
function soundAppraisal(stored: unknown, session: Session): Appraisal | undefined {
  const parsed = v.safeParse(appraisalSchema, stored);
  const appraisal = parsed.success ? ifStillTrue(parsed.output, session.record) : undefined;
  const isSound = appraisal?.mistakes.every(
    ({ number, move, better }) =>
      session.moves[number - 1] === move && playLine(session.game, session.positions[number - 1]!, better).ok,
  );
  return isSound ? appraisal : undefined;
}

function parseTries(stored: readonly unknown[]): Result<Try[], BackupProblem> {
  const isNewer = v.object({ version: v.pipe(v.number(), v.gtValue(TRY_VERSION)) });
  if (stored.some((tried) => v.is(isNewer, tried))) return fail({ code: 'backup-too-new' });
  const { success, output } = v.safeParse(v.array(trySchema), stored);
  return success ? ok(output) : fail({ code: 'backup-tries-damaged' });
}

/** Checks their form. Only a browser can tell whether they are whole pictures. */
function parsePhotos(stored: Record<string, unknown>): Result<ByPlace<Photo>, BackupProblem> {
  const photos: ByPlace<Photo> = {};
  for (const [place, photo] of Object.entries(stored)) {
    if (!v.is(v.picklist(PHOTO_PLACES), place) || isPhotoFromNewerVersion(photo))
      return fail({ code: 'backup-too-new' });
    const checked = v.safeParse(photoSchema, photo);
    if (!checked.success) return fail({ code: 'backup-photo-damaged', place });
    photos[place] = checked.output;
  }
  return ok(photos);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * The id to store an imported game under, given the stored copies of the same attempt. There is none if one of
 * them already holds all that it does. Copies that have gone separate ways are both kept, as are other deals
 * under the same id.
 */
export function idForImport(
  record: GameRecord,
  kin: readonly GameRecord[],
  isTaken: (id: string) => boolean,
): string | undefined {
  if (kin.some((stored) => supersedes(stored, record))) return undefined;
  return (
    kin.find((stored) => supersedes(record, stored))?.id ??
    (isTaken(record.id) ? idOfCopy(record, isTaken) : record.id)
  );
}
