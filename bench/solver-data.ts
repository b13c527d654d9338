// The deals to time, and what other solvers made of them.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { numberedDeck } from '../src/cards/shuffle.ts';
import { makeDeck } from '../src/formats/deck.ts';

export type Row = Record<string, string>;

const SHARED = new URL('../../shared/', import.meta.url);
/** What the calibration printed on the machine that the peer's times were recorded on. */
const RECORDED_CALIBRATION_MS = 350;

export function sharedRows(name: string): Row[] | undefined {
  const file = new URL(`data/${name}`, SHARED);
  return existsSync(file) ? rowsOf(file) : undefined;
}

export function gameRows(): Row[] {
  return sharedRows('games.tsv') ?? rowsOf(new URL('../tests/data/games.tsv', import.meta.url));
}

function rowsOf(file: URL): Row[] {
  const [header = [], ...rows] = readFileSync(file, 'utf8')
    .trimEnd()
    .split(/\r?\n/u)
    .map((line) => line.split('\t'));
  return rows.map((cells) => Object.fromEntries(header.map((column, index) => [column, cells[index]!])));
}

export function numberedDecks(count: number): string[] {
  return Array.from({ length: count }, (_, index) => makeDeck(numberedDeck(index + 1)));
}

/** How many times slower this machine is right now than the one that the times were recorded on. */
export function slowness(): number | undefined {
  const script = fileURLToPath(new URL('calibrate.mjs', SHARED));
  if (!existsSync(script)) return undefined;
  return Number(execFileSync(process.execPath, [script], { encoding: 'utf8' })) / RECORDED_CALIBRATION_MS;
}
