import { dealOf, type Reader } from '../../../formats/reader.ts';
import { isUpsideDownTriangle } from '../../../formats/tables/alignment.ts';
import { hasLabel, hasLengths, namesAnotherGame, type Row } from '../../../formats/tables/grid.ts';
import { marksAreReversed, marksFit } from '../../../formats/tables/marks.ts';
import { hasStock, type Parted, partings } from '../../../formats/tables/stock.ts';
import { type PyramidPosition, ROWS, SPOTS } from '../position.ts';
import { referee } from '../referee.ts';

const TRIANGLE = Array.from({ length: ROWS }, (_, at) => at + 1);

export const reader: Reader<PyramidPosition> = {
  game: 'pyramid',
  referee,
  title: /pyramid/iu,
  moveHelp: [
    ['6D-7H', 'remove that pair'],
    ['KS-f', 'remove that king'],
  ],
  hasNoColumns: true,
  readTable(grid) {
    if (grid.cards.length !== 52 || namesAnotherGame(grid, 'pyramid')) return undefined;
    for (const parted of partings(grid.rows, 52 - SPOTS)) {
      const rows = rowsFromTheTop(parted);
      if (rows !== undefined) return dealOf(...rows.map(({ cards }) => cards), parted.stock);
    }
    return undefined;
  },
  resembles: (grid) =>
    hasStock(grid) && !hasLabel(grid.rows, 'column') && !grid.cards.some(({ isMarked }) => isMarked),
};

function rowsFromTheTop({ tableau, isNamed }: Parted): readonly Row[] | undefined {
  if (hasLabel(tableau, 'column')) return undefined;
  if (tableau.length === 1 && isNamed) return tableau;
  if (hasLengths(tableau.toReversed(), TRIANGLE) && isUpsideDownTriangle(tableau))
    return tableau.toReversed();
  // Columns can have the same lengths, and they hide all but one card.
  const columns = tableau.map(({ cards }) => cards);
  return hasLengths(tableau, TRIANGLE) && !marksFit(columns) && !marksAreReversed(columns)
    ? tableau
    : undefined;
}
