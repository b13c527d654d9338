// Reads a fresh deal of any patience from a table: by its rows as they are dealt, or by its columns.
import type { RuleBook } from '../engine/rule-book.ts';
import { dealOf, type Reader } from '../formats/reader.ts';
import {
  type Grid,
  hasLabel,
  hasLengths,
  namesAnotherGame,
  type PlacedCard,
  type Row,
} from '../formats/tables/grid.ts';
import { partings } from '../formats/tables/stock.ts';
import { type Patience, pileCount } from './patience.ts';

const CARDS = 52;

export function readerOf({ game, names }: RuleBook, patience: Patience): Reader {
  const spellings = [game, names.en.game, names.nb.game].map((name) =>
    name.replaceAll(/[ -]|\B(?=[A-Z])/gu, '[ -]?'),
  );
  return {
    game,
    title: new RegExp(`\\b(?:${spellings.join('|')})`, 'iu'),
    ...(patience.figure && { hasNoColumns: true }),
    readTable(grid) {
      if (grid.cards.length !== CARDS || namesAnotherGame(grid, game)) return undefined;
      const deck = deckOn(patience, grid);
      return deck && dealOf(deck);
    },
    resembles: ({ namedGame }) => namedGame === game,
  };
}

function deckOn(patience: Patience, { rows }: Grid): PlacedCard[] | undefined {
  const left = CARDS - patience.dealing.length;
  for (const { tableau, stock } of left === 0 ? [{ tableau: rows, stock: [] }] : partings(rows, left)) {
    const dealt = fromRows(patience, tableau) ?? fromColumns(patience, tableau);
    if (dealt !== undefined) return [...dealt, ...stock];
  }
  return undefined;
}

/** A single row is no table, and could be the first line of any list. */
function fromRows({ dealing, figure }: Patience, rows: readonly Row[]): PlacedCard[] | undefined {
  const lengths: number[] = [];
  for (const [at, { pile }] of dealing.entries()) {
    const before = dealing[at - 1]?.pile;
    const isSameRow = before !== undefined && before < pile && figure?.[before]!.row === figure?.[pile]!.row;
    lengths.push(isSameRow ? lengths.pop()! + 1 : 1);
  }
  const fits = lengths.length > 1 && hasLengths(rows, lengths) && !hasLabel(rows, 'column');
  return fits ? rows.flatMap(({ cards }) => cards) : undefined;
}

function fromColumns(patience: Patience, rows: readonly Row[]): PlacedCard[] | undefined {
  const { dealing } = patience;
  const countTo = (pile: number, end?: number): number =>
    dealing.slice(0, end).filter((dealt) => dealt.pile === pile).length;
  const lengths = Array.from({ length: pileCount(patience) }, (_, pile) => countTo(pile));
  if (lengths.every((length) => length === 1) || !hasLengths(rows, lengths)) return undefined;
  return dealing.map(({ pile }, at) => rows[pile]!.cards[countTo(pile, at)]!);
}
