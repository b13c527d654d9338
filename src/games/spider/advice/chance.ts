import { logistic } from '../../../advice/log-odds.ts';
import { COLUMN_COUNT, type SpiderView } from '../position.ts';
import { Board } from '../solver/board.ts';
import { sourceIn } from '../solver/codes.ts';
import { BLIND_WEIGHTS } from '../solver/weights.ts';
import { seenLayout } from './seen.ts';

/** Only a proof gives 0 or 1. */
const LEAST_CHANCE = 0.001;
/** How often the hints still win once their search has run out, as `bench/spider.ts hints` counts it. */
export const RAN_OUT_CHANCE = 0.02;

/** Printed by `bench/spider.ts fit all 1001 1300`, in the order of `featuresOf`. */
const COEFFICIENTS = {
  1: [0.73, 0.23, -0.94, 1.47, 1.5, 2.02, -1.89, 0.15, -0.78],
  2: [8.8, -0.79, -1.91, 1.58, -0.35, -0.1, -0.58, 1.1, -1.03],
  4: [7.83, -0.18, -2.18, 1.32, 0.61, -0.48, -0.43, 0.83, -0.99],
};

/** What the best move off each column saves, added up. It tells a lucky new card from an unlucky one. */
function gainsInSight(board: Board): number {
  const gains = new Int32Array(COLUMN_COUNT);
  for (const move of board.shifts.subarray(0, board.listShifts(false))) {
    gains[sourceIn(move)] = Math.max(gains[sourceIn(move)]!, -board.costOf(move));
  }
  return gains.reduce((sum, gain) => sum + gain);
}

/** They are scaled to be alike in size. */
export function featuresOf(view: SpiderView): number[] {
  const board = new Board(seenLayout(view), BLIND_WEIGHTS);
  const hidden = board.hiddenCards / 10;
  const disorder = (board.cost - board.hiddenCards * BLIND_WEIGHTS.hiddenCard) / 300;
  const [gains, rows] = [gainsInSight(board) / 100, board.rowsLeft];
  const open = view.columns.filter(({ faceDown }) => faceDown === 0).length / 3;
  return [
    1,
    hidden,
    disorder,
    gains,
    open,
    rows,
    ...[hidden, disorder, gains].map((each) => (each * rows) / 5),
  ];
}

export function fittedChance(features: readonly number[], coefficients: readonly number[]): number {
  return logistic(features.reduce((sum, feature, index) => sum + feature * coefficients[index]!, 0));
}

/** How often the hints go on to win from tables like this one, just after a new card. */
export function winChance(view: SpiderView): number {
  const chance = fittedChance(featuresOf(view), COEFFICIENTS[view.rules.suits]);
  return Math.min(1 - LEAST_CHANCE, Math.max(LEAST_CHANCE, chance));
}
