import { fail, ok } from '../../../cards/result.ts';
import { dealOf, type Reader, type Reading } from '../../../formats/reader.ts';
import {
  isStaircase,
  isUpsideDownTriangle,
  lanesUnder,
  widensLeftwards,
  widensRightwards,
} from '../../../formats/tables/alignment.ts';
import { type Column, inDealingOrder } from '../../../formats/tables/columns.ts';
import {
  cardsIn,
  type Grid,
  hasLabel,
  hasLengths,
  namesAnotherGame,
  type Row,
} from '../../../formats/tables/grid.ts';
import { marksClash, marksFit } from '../../../formats/tables/marks.ts';
import { hasStock, type Parted, partings } from '../../../formats/tables/stock.ts';
import { COLUMN_COUNT, DEALT_TO_COLUMNS } from '../position.ts';

const STOCK_SIZE = 52 - DEALT_TO_COLUMNS;
const RISING = Array.from({ length: COLUMN_COUNT }, (_, at) => at + 1);
const FALLING = RISING.toReversed();
const ROWS_OR_COLUMNS = fail({ code: 'ambiguous-order', doubt: 'rows-or-columns' });

export const tables: Pick<Reader, 'readTable' | 'resembles'> = {
  readTable(grid) {
    if (grid.cards.length !== 52) return undefined;
    for (const parted of partings(grid.rows, STOCK_SIZE)) {
      if (hasLengths(parted.tableau, RISING)) return readRising(parted, grid);
      if (hasLengths(parted.tableau, FALLING)) return readFalling(parted);
      if (parted.tableau.length === 1 && parted.isNamed && !namesAnotherGame(grid, 'klondike'))
        return ROWS_OR_COLUMNS;
    }
    return undefined;
  },
  resembles: (grid) => hasStock(grid) && !namesAnotherGame(grid, 'klondike'),
};

/** Lines of 1 to 7 cards are columns, unless something shows that they are the rows of a triangle. */
function readRising({ tableau, stock }: Parted, grid: Grid): Reading | undefined {
  const columns = tableau.map(({ cards }) => cards);
  if (!hasLabel(tableau, 'column') && !marksFit(columns)) {
    if (hasLabel(tableau, 'row') || namesAnotherGame(grid, 'klondike')) return undefined;
    // Set against the right margin, they may be rows that end with the face-up cards.
    if (widensLeftwards(tableau)) return widensRightwards(tableau) ? undefined : ROWS_OR_COLUMNS;
  }
  return dealt(columns, stock);
}

/** Lines of 7 to 1 cards are the rows as dealt, or the columns with the longest first. */
function readFalling({ tableau, stock }: Parted): Reading | undefined {
  const lines = tableau.map(({ cards }) => cards);
  const underRows = RISING.map((length) => lines.slice(0, length).map((row, at) => row[length - 1 - at]!));
  if (hasLabel(tableau, 'column')) {
    const isNumbered = tableau[0]!.label?.number !== undefined;
    return isNumbered ? mirrored(lines, stock) : dealt(lines.toReversed(), stock);
  }
  if (hasStrayCard(tableau)) return fail({ code: 'game-under-way', game: 'klondike' });
  if (marksFit(underRows)) return dealt(underRows, stock);
  if (marksFit(lines)) return dealt(lines.toReversed(), stock);
  if (isUpsideDownTriangle(tableau)) return undefined;
  return hasLabel(tableau, 'row') || isStaircase(tableau) ? dealt(underRows, stock) : ROWS_OR_COLUMNS;
}

/** Most rows stand exactly under the last columns, as dealt, and so one that does not has had a card moved. */
function hasStrayCard([top, ...rows]: readonly Row[]): boolean {
  const asDealt = rows.filter((row, above) =>
    lanesUnder(top!, row).every((lane, at) => lane === above + 1 + at),
  );
  return asDealt.length > rows.length / 2 && asDealt.length < rows.length;
}

function dealt(columns: readonly Column[], stock: Column): Reading {
  return marksClash(columns)
    ? fail({ code: 'misplaced-marks', game: 'klondike' })
    : dealOf(inDealingOrder(columns), stock);
}

/** No deck deals seven cards to column 1, but a position can have them there, and moves then use the writer's numbers. */
function mirrored(columns: readonly Column[], stock: Column): Reading {
  if (marksClash(columns)) return fail({ code: 'misplaced-marks', game: 'klondike' });
  const layout = {
    columns: columns.map(cardsIn).map((cards) => ({ faceDown: cards.slice(0, -1), faceUp: cards.slice(-1) })),
    foundations: { C: 0, D: 0, H: 0, S: 0 },
    stock: cardsIn(stock),
    waste: [],
    pass: 1,
  };
  return ok({ kind: 'position', layout });
}
