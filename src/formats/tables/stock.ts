// Parts a table from its stock, which may come before it, after it or beside it.
import { isInLine } from './alignment.ts';
import { type Grid, hasLabel, type PlacedCard, type Row } from './grid.ts';

export interface Parted {
  readonly tableau: readonly Row[];
  /** The next card to be turned comes first. */
  readonly stock: readonly PlacedCard[];
  /** How many cards each line of the stock holds. */
  readonly stockLengths: readonly number[];
  /** A label says which cards are the stock. */
  readonly isNamed: boolean;
}

/** Whether a table of one deck names a stock or a waste. */
export function hasStock({ cards, labels }: Grid): boolean {
  return cards.length <= 52 && labels.some(({ kind }) => kind === 'stock' || kind === 'waste');
}

/** Every way to take out a stock of this size that the labels allow. */
export function partings(rows: readonly Row[], size: number): Parted[] {
  const [after, before] = [rowsHolding(rows.toReversed(), size), rowsHolding(rows, size)];
  return [
    after > 0 && parted(rows.slice(0, -after), rows.slice(-after)),
    before > 0 && parted(rows.slice(before), rows.slice(0, before)),
    ...[0, -1].map((edge) => rows.length === size && !rows[0]!.isGroup && beside(rows, edge)),
  ].filter((parting) => parting !== false);
}

/** How many of the first rows hold just this many cards, or 0. */
function rowsHolding(rows: readonly Row[], size: number): number {
  let count = 0;
  return rows.findIndex(({ cards }) => (count += cards.length) === size) + 1;
}

function parted(tableau: readonly Row[], rows: readonly Row[]): Parted | false {
  const { label } = rows[0]!;
  const isMislabelled =
    hasLabel(tableau, 'stock') ||
    hasLabel(rows, 'tableau') ||
    hasLabel(rows, 'column') ||
    (label?.kind !== 'stock' && hasLabel(rows, 'stock'));
  if (tableau.length === 0 || isMislabelled) return false;
  const stock = rows.flatMap(({ cards }) => cards);
  // "Deck:" at the very top may name all that follows.
  const isOnlyPacket = stock[0]!.line > tableau[0]!.cards[0]!.line || hasLabel(tableau, 'tableau');
  return {
    tableau,
    stock: label?.isReversed ? stock.toReversed() : stock,
    stockLengths: rows.map(({ cards }) => cards.length),
    isNamed: label?.kind === 'stock' || (label?.kind === 'packet' && isOnlyPacket),
  };
}

function beside(rows: readonly Row[], edge: number): Parted | false {
  const stock = rows.map(({ cards }) => cards.at(edge)!);
  if (!stock.every((card) => isInLine(card, stock.at(-1)!))) return false;
  const tableau = rows
    .map(({ cards, label }) => ({ cards: cards.toSpliced(edge, 1), label }))
    .filter(({ cards }) => cards.length > 0);
  return tableau.length > 0 && { tableau, stock, stockLengths: stock.map(() => 1), isNamed: false };
}
