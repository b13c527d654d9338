import type { KitRefusal } from '../../kit/codes.ts';
import { wasteOfNeighbours } from '../../kit/neighbours.ts';
import { type Patience, row, type Spot } from '../../kit/patience.ts';
import { type KitPosition, sizeOf } from '../../kit/position.ts';

/** Where the cards of each row lie, in card widths from the left. */
const LANES = [
  [1.5, 4.5, 7.5],
  [1, 2, 4, 5, 7, 8],
  [0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5, 8.5],
  [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
];
const PLACES = LANES.flatMap((lanes, above) => lanes.map((lane) => ({ row: above + 1, lane })));

const figure = PLACES.map((place): Spot => ({
  ...place,
  coveredBy: PLACES.flatMap((other, pile) =>
    other.row === place.row + 1 && Math.abs(other.lane - place.lane) < 1 ? [pile] : [],
  ),
}));

const TURN_POINTS = -5;
/** For the first, second and third peak that is cleared. */
const PEAK_POINTS = [15, 15, 30];

function peaksCleared({ tableau }: KitPosition): number {
  return tableau.slice(0, PEAK_POINTS.length).filter((peak) => sizeOf(peak) === 0).length;
}

export const patience: Patience<KitRefusal> = {
  dealing: row(0, figure.length, (pile) => figure[pile]!.row === LANES.length),
  figure,
  home: wasteOfNeighbours({ kingMeetsAce: true }),
  points(before, after) {
    if (after.run === 0) return TURN_POINTS;
    const [peakPoints = 0] = PEAK_POINTS.slice(peaksCleared(before), peaksCleared(after));
    return after.run + peakPoints;
  },
};
