import type { Board } from '../../kit/search/board.ts';
import { NONE, RANK_OF } from '../../kit/search/tables.ts';
import type { Tactics } from '../../kit/search/tactics.ts';
import { countBits } from '../../solver/bits.ts';

const STOCK = 23;

/** Many ranks in play make the next card likely to fit, and a card with one cover is soon turned. */
function outlook({ tops, open, filled, uncovered, toClear, tables }: Board): number {
  let [ranks, halfCovered] = [0, 0];
  for (let pile = 0; pile < tops.length; pile++) {
    if ((open >> pile) & 1 && tops[pile] !== NONE) ranks |= 1 << RANK_OF[tops[pile]!]!;
    if (countBits(tables.covers[pile]! & filled) === 1) halfCovered++;
  }
  return 1.4 * countBits(uncovered) + 0.2 * (countBits(ranks) + halfCovered) - toClear;
}

export const tactics: Tactics = {
  distance: ({ toClear, stockSize }) => toClear + STOCK - stockSize,
  outlook,
  calibration: { slope: 0.97, lift: 0.46 },
};
