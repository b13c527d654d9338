import { isUpsideDownTriangle } from '../../../formats/tables/alignment.ts';
import { namesOnly } from '../../../formats/tables/game-names.ts';
import { hasLabel, hasLengths, type Row } from '../../../formats/tables/grid.ts';
import { marksAreReversed, marksFit } from '../../../formats/tables/marks.ts';
import { dealOf, type Shapes } from '../../../formats/tables/shapes.ts';
import { hasStock, type Parted, partings } from '../../../formats/tables/stock.ts';
import { ROWS, SPOTS } from '../position.ts';

const TRIANGLE = Array.from({ length: ROWS }, (_, at) => at + 1);

export const pyramidShapes: Shapes = {
  read(grid) {
    if (grid.cards.length !== 52 || namesOnly(grid, 'klondike')) return undefined;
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
  // Klondike's columns have the same lengths, and hide all but one card.
  const columns = tableau.map(({ cards }) => cards);
  return hasLengths(tableau, TRIANGLE) && !marksFit(columns) && !marksAreReversed(columns)
    ? tableau
    : undefined;
}
