// Between a table's columns, each from its deepest card, and its rows.
import { lanesUnder } from './alignment.ts';
import type { PlacedCard, Row } from './grid.ts';

export type Column = readonly PlacedCard[];

/** The columns under rows that are all full but one. Nothing, if the short row's cards are under no column. */
export function columnsUnder(rows: readonly Row[]): Column[] | undefined {
  const columns = rows[0]!.cards.map((): PlacedCard[] => []);
  let full = rows[0]!;
  for (const row of rows) {
    if (row.cards.length === columns.length) full = row;
    const lanes = row === full ? [...columns.keys()] : lanesUnder(full, row);
    if (lanes.includes(-1) || new Set(lanes).size < lanes.length) return undefined;
    for (const [at, card] of row.cards.entries()) columns[lanes[at]!]!.push(card);
  }
  return columns;
}

/** The cards as a person deals them, row by row. */
export function inDealingOrder<Lying extends object>(columns: readonly (readonly Lying[])[]): Lying[] {
  const depth = Math.max(...columns.map(({ length }) => length));
  return Array.from({ length: depth }, (_, row) =>
    columns.flatMap((column) => column.slice(row, row + 1)),
  ).flat();
}

/** The numbers of the longest columns, unless they are the first ones, where dealing by rows puts them. */
export function strayLongColumns(columns: readonly Column[]): number[] | undefined {
  const depth = Math.max(...columns.map(({ length }) => length));
  const numbers = columns.flatMap(({ length }, at) => (length === depth ? [at + 1] : []));
  return numbers.at(-1) === numbers.length ? undefined : numbers;
}
