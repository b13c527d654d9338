// Reads a fresh deal of any patience from a table: by its rows as they are dealt, or by its columns.
import { ORDERED_DECK } from '../cards/card.ts';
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
import { looksLikePiles } from '../formats/tables/list.ts';
import { partings } from '../formats/tables/stock.ts';
import { type Patience, pileCount } from './patience.ts';
import { refereeOf } from './referee.ts';

const SIGNS = '[^\\w\\n]*';

export function readerOf({ game, names }: RuleBook, patience: Patience): Reader {
  const spellings = [game, names.en.game, names.nb.game].map((name) =>
    name.replaceAll(/[ -]|\B(?=[A-Z])/gu, '[ -]?'),
  );
  return {
    game,
    referee: refereeOf(patience),
    // Only as a line of its own, since these names are everyday words too.
    title: new RegExp(
      `^${SIGNS}(?:${spellings.join('|')})(?:${SIGNS}(?:deal|utdeling))?(?:${SIGNS}\\d+)?${SIGNS}$`,
      'imu',
    ),
    ...(patience.figure && { hasNoColumns: true }),
    readTable(grid) {
      // A few bare lines are a deck line of any game too.
      const isTable = grid.namedGame === game || (looksLikePiles(grid) && !namesAnotherGame(grid, game));
      const deck = isTable ? deckOn(patience, grid) : undefined;
      return deck && dealOf(deck);
    },
    mayBePiled: (grid) =>
      isStockAboveOneRow(patience, grid) ||
      deckOn(patience, grid)?.some((card, at) => card !== grid.cards[at]) === true,
    resembles: ({ namedGame }, isAskedFor) => (namedGame === undefined ? isAskedFor : namedGame === game),
  };
}

/** The cards of a single row, each on a line, under a line that may be the stock. */
function isStockAboveOneRow({ dealing }: Patience, { rows }: Grid): boolean {
  return hasLengths(rows, [ORDERED_DECK.length - dealing.length, ...dealing.map(() => 1)]);
}

function deckOn(patience: Patience, { cards, rows }: Grid): PlacedCard[] | undefined {
  if (cards.length !== ORDERED_DECK.length) return undefined;
  const left = ORDERED_DECK.length - patience.dealing.length;
  for (const { tableau, stock } of left === 0 ? [{ tableau: rows, stock: [] }] : partings(rows, left)) {
    const dealt = fromRows(patience, tableau) ?? fromColumns(patience, tableau);
    if (dealt !== undefined && marksFit(patience, dealt)) return [...dealt, ...stock];
  }
  return undefined;
}

/** Marks that set other cards apart than the face-down ones show that the table is written some other way. */
function marksFit({ dealing }: Patience, dealt: readonly PlacedCard[]): boolean {
  const isSame = (values: boolean[]): boolean => new Set(values).size === 1;
  const marks = dealt.map(({ isMarked }) => isMarked);
  return (
    dealing.every(({ faceUp }) => faceUp) ||
    isSame(marks) ||
    isSame(marks.map((isMarked, at) => isMarked === dealing[at]!.faceUp))
  );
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
  if (lengths.every((length) => length === 1) || !hasLengths(rows, lengths) || hasLabel(rows, 'row'))
    return undefined;
  return dealing.map(({ pile }, at) => rows[pile]!.cards[countTo(pile, at)]!);
}
