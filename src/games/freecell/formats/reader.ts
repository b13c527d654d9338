import { fail } from '../../../cards/result.ts';
import { dealOf, type Reader, type Reading } from '../../../formats/reader.ts';
import {
  type Column,
  columnsUnder,
  inDealingOrder,
  strayLongColumns,
} from '../../../formats/tables/columns.ts';
import {
  hasLabel,
  hasLengths,
  hasLengthsInAnyOrder,
  lengthsOf,
  type Row,
} from '../../../formats/tables/grid.ts';
import { paragraphsOf } from '../../../formats/tables/groups.ts';
import { isWrapped } from '../../../formats/tables/wrapping.ts';
import type { LongColumns } from '../codes.ts';
import { COLUMN_COUNT, type FreeCellPosition } from '../position.ts';
import { referee } from '../referee.ts';
import { formatWords } from '../wording/formats.ts';

const ROW_LENGTHS = [8, 8, 8, 8, 8, 8, 4];
const COLUMN_LENGTHS = [7, 7, 7, 7, 6, 6, 6, 6];

export const reader: Reader<FreeCellPosition> = {
  game: 'freecell',
  referee,
  title: /free ?cell/iu,
  words: formatWords,
  moveHelp: [['8H-c', 'move that card to a free cell']],
  readTable({ cards, rows }): Reading<LongColumns> | undefined {
    if (cards.length !== 52 || hasLabel(rows, 'stock')) return undefined;
    const isByRows = hasLengths(rows, ROW_LENGTHS) && !hasLabel(rows, 'column');
    if (!isByRows && !areColumns(rows)) return undefined;
    const columns: readonly Column[] | undefined = isByRows
      ? columnsUnder(rows)
      : rows.map((row) => row.cards);
    if (columns === undefined) return fail({ code: 'unknown-shape', game: 'freecell', lengths: ROW_LENGTHS });
    const stray = strayLongColumns(columns);
    return stray ? fail({ code: 'long-columns', columns: stray }) : dealOf(inDealingOrder(columns));
  },
  // On a narrow page, the four long columns may stand above the four short ones.
  mayBePiled: ({ cards }) => hasLengths(paragraphsOf(cards), [28, 24]),
  resembles({ cards, rows, labels }) {
    const count = (...kinds: string[]): number => labels.filter(({ kind }) => kinds.includes(kind)).length;
    if (cards.length > 52 || count('stock', 'waste') > 0) return false;
    const hasLongLine = lengthsOf(rows).some((length) => length > 20);
    const isEightWide = rows.length === COLUMN_COUNT || rows[0]?.cards.length === COLUMN_COUNT;
    return (
      count('cells', 'home') > 0 ||
      count('column') === COLUMN_COUNT ||
      (isEightWide && !hasLongLine && rows.length < 20)
    );
  },
};

/** Whatever their labels, since many call a column a row. */
function areColumns(rows: readonly Row[]): boolean {
  // Cards with long names wrap to lines of six or seven too.
  return hasLengths(rows, COLUMN_LENGTHS) || (hasLengthsInAnyOrder(rows, COLUMN_LENGTHS) && !isWrapped(rows));
}
