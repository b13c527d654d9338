// Reading 10,000 rows takes a slow phone seconds, so the summaries are spread over a few rows of JSON.
import * as v from 'valibot';
import type { GameFinder } from '../../engine/game.ts';
import { loadEveryGame } from '../../loading/game.ts';
import { appraisalSchema } from '../../session/appraisal.ts';
import { isPossibleMoment } from '../../session/dates.ts';
import { hashOf } from '../../session/lineage.ts';
import { isWorthKeeping } from '../../session/record.ts';
import { Session } from '../../session/session.ts';
import { type Summary, summaryOf, withoutNewer } from '../../session/summary.ts';
import { COMPLETE_ROW, type Transaction, type Writing } from './database.ts';
import { read, write } from './transactions.ts';

const ROWS = COMPLETE_ROW;

const rowOf = (id: string): number => hashOf(id) % ROWS;

function parseRow(text = '[]'): Summary[] | undefined {
  try {
    const row = JSON.parse(text) as Partial<Summary>[];
    const isWhole = row.every(
      ({ id, link, createdAt }) =>
        typeof id === 'string' && typeof link === 'string' && isPossibleMoment(createdAt),
    );
    return isWhole ? (row as Summary[]) : undefined;
  } catch {
    return undefined;
  }
}

/** Gives each of these games the summary that `change` returns for it, or none. */
export async function changeSummaries(
  writing: Writing,
  ids: Iterable<string>,
  change: (id: string, earlier: Summary | undefined) => Summary | undefined,
): Promise<void> {
  const store = writing.objectStore('summaries');
  const idsByRow: string[][] = [];
  for (const id of ids) (idsByRow[rowOf(id)] ??= []).push(id);
  const changeRow = async (rowIds: string[], row: number): Promise<void> => {
    const stored = parseRow(await store.get(row));
    if (stored === undefined) await store.delete(COMPLETE_ROW);
    const byId = new Map<string, Summary | undefined>(stored?.map((summary) => [summary.id, summary]));
    for (const id of rowIds) byId.set(id, change(id, byId.get(id)));
    await store.put(JSON.stringify([...byId.values()].filter(Boolean)), row);
  };
  await Promise.all(idsByRow.flatMap((rowIds, row) => [changeRow(rowIds, row)]));
}

/** Summaries that are missing or damaged are made anew from the games. */
export async function allSummaries(): Promise<Summary[]> {
  const stored = async (reading: Transaction<'readonly'>): Promise<Summary[] | undefined> => {
    const store = reading.objectStore('summaries');
    const [texts, isComplete] = await Promise.all([store.getAll(), store.count(COMPLETE_ROW)]);
    const rows = texts.map((text) => parseRow(text));
    return isComplete && rows.every((row) => row !== undefined) ? rows.flat() : undefined;
  };
  // A transaction cannot wait for a game to be fetched.
  const anew = (): Promise<Summary[] | undefined> =>
    loadEveryGame().then(
      (gameOf) => write((writing) => sumUpAnew(writing, gameOf), 'large'),
      () => undefined,
    );
  return withoutNewer((await read(stored)) ?? (await anew()) ?? []).map(withSoundAppraisal);
}

function withSoundAppraisal(summary: Summary): Summary {
  const isSound = summary.appraisal === undefined || v.is(appraisalSchema, summary.appraisal);
  return isSound ? summary : { ...summary, appraisal: undefined };
}

async function sumUpAnew(writing: Writing, gameOf: GameFinder): Promise<Summary[]> {
  const summaries = new Map<string, Summary>();
  const rows = await writing.objectStore('summaries').getAll();
  const earlier = new Map(
    rows.flatMap((text) => parseRow(text) ?? []).map((summary) => [summary.id, summary]),
  );
  let isComplete = true;
  for (const stored of await writing.objectStore('games').getAll()) {
    const game = Session.resume(stored.record, gameOf);
    if (game.ok && game.value.started && isWorthKeeping(game.value.record))
      summaries.set(stored.id, summaryOf(game.value, earlier.get(stored.id)));
    if (game.ok || game.error.code !== 'record-too-new') continue;
    // Only a later release can sum this game up, and it will not while the summaries are marked as complete.
    if (earlier.has(stored.id)) summaries.set(stored.id, earlier.get(stored.id)!);
    else isComplete = false;
  }
  await writing.objectStore('summaries').clear();
  await changeSummaries(writing, summaries.keys(), (id) => summaries.get(id));
  if (isComplete) await writing.objectStore('summaries').put('[]', COMPLETE_ROW);
  return [...summaries.values()];
}

export async function storeVerdicts(verdicts: ReadonlyMap<string, boolean | null>): Promise<void> {
  await write((writing) =>
    changeSummaries(
      writing,
      verdicts.keys(),
      (id, earlier) => earlier && { winnable: verdicts.get(id), ...earlier },
    ),
  );
}
