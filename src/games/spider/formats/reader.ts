import { fail, ok } from '../../../cards/result.ts';
import { EMPTY_LAYOUT, type Known } from '../../../engine/layout.ts';
import { cardsProblem } from '../../../engine/outline.ts';
import type { ShownRules } from '../../../formats/deal-problem.ts';
import type { Reader, Reading } from '../../../formats/reader.ts';
import {
  type Column,
  columnsUnder,
  inDealingOrder,
  strayLongColumns,
} from '../../../formats/tables/columns.ts';
import {
  cardsIn,
  hasLabel,
  hasLengths,
  hasLengthsInAnyOrder,
  lengthsOf,
  type Row,
} from '../../../formats/tables/grid.ts';
import { marksClash, marksFit } from '../../../formats/tables/marks.ts';
import { type Parted, partings } from '../../../formats/tables/stock.ts';
import { isEven } from '../../../formats/tables/wrapping.ts';
import type { UnclearStock } from '../codes.ts';
import { COLUMN_COUNT, type SpiderPosition } from '../position.ts';
import { referee } from '../referee.ts';
import { spiderCards, SUIT_COUNTS } from '../rules.ts';
import { formatWords } from '../wording/formats.ts';

const CARD_COUNT = 104;
const STOCK_SIZE = 50;
const COLUMN_LENGTHS = [6, 6, 6, 6, 5, 5, 5, 5, 5, 5];
/** As the table looks, and as it is dealt when the face-up cards go out last. */
const ROW_LENGTHS = [
  [10, 10, 10, 10, 10, 4],
  [10, 10, 10, 10, 4, 10],
];

export const reader: Reader<SpiderPosition> = {
  game: 'spider',
  referee,
  title: /spider|edderkopp/iu,
  words: formatWords,
  moveHelp: [['5:8H-3', 'move the 8H of column 5 to column 3; d deals a row']],
  rulesShownBy,
  readTable({ cards, rows }) {
    if (cards.length !== CARD_COUNT) return undefined;
    for (const parted of partings(rows, STOCK_SIZE)) {
      const reading = readParted(parted, rows);
      if (reading !== undefined) return reading;
    }
    return undefined;
  },
  resembles: ({ cards, rows }) =>
    cards.length > 52 + COLUMN_COUNT || (rows.length === COLUMN_COUNT && hasLabel(rows, 'column')),
};

function rulesShownBy(cards: readonly Known[]): ShownRules | undefined {
  const suits = SUIT_COUNTS.find(
    (count) => !cardsProblem({ ...EMPTY_LAYOUT, stock: cards }, spiderCards({ suits: count })),
  );
  return suits && { suits };
}

function readParted(parted: Parted, rows: readonly Row[]): Reading<UnclearStock> | undefined {
  const { tableau, stock, stockLengths } = parted;
  if (tableau.length === 1 && parted.isNamed)
    return fail({ code: 'ambiguous-order', doubt: 'rows-or-columns' });
  const isByRows =
    ROW_LENGTHS.some((lengths) => hasLengths(tableau, lengths)) && !hasLabel(tableau, 'column');
  if (!isByRows && !hasLengthsInAnyOrder(tableau, COLUMN_LENGTHS)) return undefined;
  const columns: readonly Column[] | undefined = isByRows
    ? columnsUnder(tableau)
    : tableau.map(({ cards }) => cards);
  if (columns === undefined) return fail({ code: 'unknown-shape', game: 'spider', lengths: lengthsOf(rows) });
  if (marksClash(columns)) return fail({ code: 'misplaced-marks', game: 'spider' });
  // A deck line wrapped at ten looks just like five deals above the table.
  if (isEven(rows) && !isSetApart(parted) && !marksFit(columns))
    return fail({ code: 'ambiguous-order', doubt: 'stock-first-or-last' });
  if (stockLengths.length === COLUMN_COUNT && new Set(stockLengths).size === 1)
    return fail({ code: 'stock-by-deal-or-column' });
  const deck = cardsIn([...inDealingOrder(columns), ...stock]);
  const longColumns = strayLongColumns(columns);
  return ok(longColumns ? { kind: 'table', deck, longColumns } : { kind: 'deck', deck });
}

/** By a label, or by a blank line where the stock's own lines have none. */
function isSetApart({ tableau, stock, stockLengths, isNamed }: Parted): boolean {
  const [firstLine, lastLine] = [stock[0]!.line, stock.at(-1)!.line];
  const isCompact = lastLine - firstLine < stockLengths.length;
  return isNamed || hasLabel(tableau, 'tableau') || (isCompact && tableau[0]!.cards[0]!.line > lastLine + 1);
}
