import type { KitRefusal } from '../../kit/codes.ts';
import { wasteOfNeighbours } from '../../kit/neighbours.ts';
import { type Patience, row } from '../../kit/patience.ts';
import { cardsInTableau } from '../../kit/position.ts';

const [COLUMNS, ROWS] = [7, 5];
/** For each card that a win leaves in the stock. */
const UNDER_PAR_POINTS = 10;

export const patience: Patience<KitRefusal> = {
  dealing: Array.from({ length: ROWS }, () => row(0, COLUMNS)).flat(),
  home: wasteOfNeighbours({ kingMeetsAce: false }),
  points: (_before, after) =>
    after.run + (cardsInTableau(after) === 0 ? UNDER_PAR_POINTS * after.stock.length : 0),
};
