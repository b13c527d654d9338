// A text in no game's shape is a deck in dealing order, unless it shows that it is not.
import type { Doubt } from '../deal-problem.ts';
import { type Grid, lengthsOf, type Row } from './grid.ts';
import { groupsBySign, paragraphsOf } from './groups.ts';
import { isEven, isWrapped } from './wrapping.ts';

/** No game has fewer columns, and a few uneven lines are how people type a list. */
const FEWEST_PILES = 7;
/** Every game has a row or a column of this many cards. */
const SHORTEST_LONG_PILE = 5;
/** More groups than this along one line are only how its cards are separated. */
const MOST_GROUPS = 16;
const PILE_KINDS = new Set(['column', 'stock', 'cells', 'home', 'waste']);

/** What the games with one deck, and with two, leave in the stock. */
const stockSizeOf = ({ cards }: Grid): number => (cards.length > 52 ? 50 : 24);

export function doubtAboutList(grid: Grid): Doubt | undefined {
  const { cards, rows } = grid;
  const turns = cards.filter((card, at) => at > 0 && card.isMarked !== cards[at - 1]!.isMarked).length;
  // Many lines that are piles are better refused by their lengths.
  if (rows.length > 2 && looksLikePiles(grid)) return undefined;
  if (turns >= FEWEST_PILES || cards.some(({ gap }) => gap.endsWith('<'))) return 'dealt-or-piled';
  const endsWithTableau = (groups: readonly Row[]): boolean =>
    groups.length > 1 && groups.at(-1)!.cards.length === cards.length - stockSizeOf(grid);
  const groupings = rows.length > 1 ? [rows, paragraphsOf(cards)] : groupsBySign(cards);
  return groupings.some(endsWithTableau) ? 'stock-first-or-last' : undefined;
}

/** Whether the rows are named as piles, or too uneven for a list. */
export function looksLikePiles(grid: Grid): boolean {
  const { rows, labels, cards } = grid;
  if (labels.some(({ kind, isReversed }) => PILE_KINDS.has(kind) || isReversed)) return true;
  if (lengthsOf(rows).every((length) => length < SHORTEST_LONG_PILE)) return false;
  if (isWrapped(rows) || (rows[0]!.isGroup && rows.length > MOST_GROUPS)) return false;
  const stockSize = stockSizeOf(grid);
  let count = 0;
  const tableau = rows.slice(
    0,
    lengthsOf(rows).findIndex((length) => (count += length) === cards.length - stockSize) + 1,
  );
  return (
    rows.length >= FEWEST_PILES ||
    rows[0]!.cards.length === stockSize ||
    (tableau.length > 2 && !isEven(tableau))
  );
}
