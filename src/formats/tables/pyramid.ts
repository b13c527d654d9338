import { ROWS, SPOTS } from '../../games/pyramid/position.ts';
import { type Grid, hasLabel, hasLengths } from './grid.ts';
import { marksFit } from './marks.ts';
import { dealOf, type Shapes } from './shapes.ts';
import { hasStock, type Parted, partings } from './stock.ts';
import { namesOnly } from './game-names.ts';

const TRIANGLE = Array.from({ length: ROWS }, (_, at) => at + 1);

export const pyramidShapes: Shapes = {
  read(grid) {
    const parted =
      grid.cards.length === 52 && partings(grid.rows, 52 - SPOTS).find((way) => isPyramid(way, grid));
    return parted ? dealOf(...parted.tableau.map(({ cards }) => cards), parted.stock) : undefined;
  },
  resembles: (grid) =>
    hasStock(grid) && !hasLabel(grid.rows, 'column') && !grid.cards.some(({ isMarked }) => isMarked),
};

/** Klondike's columns have the same lengths, but they are named as columns or hide all but their last card. */
function isPyramid({ tableau, isNamed }: Parted, grid: Grid): boolean {
  if (hasLabel(tableau, 'column') || namesOnly(grid, 'klondike')) return false;
  if (tableau.length === 1) return isNamed;
  return hasLengths(tableau, TRIANGLE) && !marksFit(tableau.map(({ cards }) => cards));
}
