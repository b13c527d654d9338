import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { InputError, systemReason } from '../errors.ts';
import { isRegularFile } from '../input/text.ts';
import { printNotice } from '../terminal-text.ts';
import { packageVersion } from '../version.ts';
import { type Range, rangesText } from './ranges.ts';
import { limitsKey, rulesText, type Survey, surveyJson } from './survey.ts';

/** Where a run keeps its counts so far. */
export interface StateFile {
  /** The survey to go on from, which is the empty one if nothing was saved. */
  readonly saved: Survey;
  /** Whether it worked. A failure is reported once, and the run goes on. */
  save(survey: Survey): boolean;
  finish(survey: Survey): void;
}

/** The user's own file. It is kept at the end, and is never replaced unless it holds this very run. */
export async function openNamedState(path: string, empty: Survey, shard: Range): Promise<StateFile> {
  const saved = await load(path, empty, shard);
  try {
    writeAtomically(path, saved);
  } catch (error) {
    throw new InputError(`Cannot write "${path}": ${systemReason(error)}.`);
  }
  const save = warningOnce(path, (survey) => writeAtomically(path, survey));
  return { saved, save, finish: save };
}

/** A file named after the run, so that the same command finds it again. Nothing about it may stop the run. */
export async function openCachedState(empty: Survey, shard: Range): Promise<StateFile> {
  const key = createHash('sha256').update(JSON.stringify([packageVersion(), empty, shard]));
  const path = join(cacheFolder(), 'sjuerkabal', `survey-${key.digest('hex').slice(0, 16)}.json`);
  const saved = await load(path, empty, shard).catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    printNotice(`warning: ${error.message} Starting again.`);
    return empty;
  });
  const save = warningOnce(path, (survey) => {
    mkdirSync(dirname(path), { recursive: true });
    writeAtomically(path, survey);
  });
  return { saved, save, finish: () => removeIfPossible(path) };
}

async function load(path: string, empty: Survey, shard: Range): Promise<Survey> {
  if (!existsSync(path)) return empty;
  if (!isRegularFile(path)) throw new InputError(`The state cannot be kept in "${path}": it is not a file.`);
  // Loaded late, since most runs have nothing to read.
  const { readParts } = await import('./read.ts');
  const parts = await readParts(path);
  const { survey } = parts[0]!;
  const difference = parts.length > 1 ? 'several surveys' : differenceFrom(survey, empty, shard);
  if (difference === undefined) return survey;
  throw new InputError(`"${path}" belongs to another run: it has ${difference}.`);
}

function differenceFrom(saved: Survey, empty: Survey, [first, last]: Range): string | undefined {
  if (rulesText(saved.rules) !== rulesText(empty.rules)) return `the rules ${rulesText(saved.rules)}`;
  if (saved.limits.map(limitsKey).join() !== empty.limits.map(limitsKey).join()) return 'other limits';
  if (saved.planned.join() !== empty.planned.join()) return `deals ${rangesText(saved.planned)}`;
  const isStartOfShard = saved.covered.every(([start, end]) => start === first && end <= last);
  return isStartOfShard ? undefined : `deals ${rangesText(saved.covered)}, from another shard`;
}

/** A kill or a power cut leaves the old file or the new one, never half of one. */
function writeAtomically(path: string, survey: Survey): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, `${surveyJson(survey)}\n`, { flush: true });
    renameSync(draft, path);
  } catch (error) {
    removeIfPossible(draft);
    throw error;
  }
}

function warningOnce(path: string, write: (survey: Survey) => void): StateFile['save'] {
  let hasWarned = false;
  return (survey) => {
    try {
      write(survey);
      return true;
    } catch (error) {
      if (!hasWarned) printNotice(`warning: Progress cannot be saved in "${path}": ${systemReason(error)}.`);
      hasWarned = true;
      return false;
    }
  };
}

function removeIfPossible(path: string): void {
  try {
    rmSync(path);
  } catch {
    // It was never written, or its folder is closed to us. A leftover does no harm.
  }
}

function cacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_CACHE_HOME && isAbsolute(XDG_CACHE_HOME)) return XDG_CACHE_HOME;
  if (process.platform === 'win32' && LOCALAPPDATA) return LOCALAPPDATA;
  try {
    return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
  } catch {
    // A container's user may have no home at all.
    return tmpdir();
  }
}
