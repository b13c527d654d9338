import { readFileSync } from 'node:fs';

export type Row = Record<string, string>;

/** The rows of a tab-separated file, keyed by the names in its first line. */
export function readTsv(file: URL): Row[] {
  const [header = [], ...rows] = readFileSync(file, 'utf8')
    .trimEnd()
    .split(/\r?\n/u)
    .map((line) => line.split('\t'));
  return rows.map((cells) => Object.fromEntries(header.map((column, index) => [column, cells[index]!])));
}
