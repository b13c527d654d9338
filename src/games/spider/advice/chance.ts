import { type Card, rankOf, suitOf } from '../../../cards/card.ts';
import { COLUMN_COUNT, type SpiderView } from '../position.ts';

/** Only a proof gives 0 or 1. */
export const LEAST_CHANCE = 0.001;

/** Printed by `bench/spider.ts fit all 1001 1300`, in the order of `featuresOf`. */
const COEFFICIENTS = {
  1: [4.66, -1.57, -0.14, 0.17, 0.89, -0.03, -0.26],
  2: [7.15, -2.04, -1.06, -0.08, 0.08, 0.45, 0.27],
  4: [6.21, -2.01, -1.34, 0.01, -0.09, 0.34, 0.2],
};

function runsIn(cards: readonly Card[]): number {
  return cards.filter((card, index) => {
    const host = cards[index - 1];
    return host === undefined || suitOf(host) !== suitOf(card) || rankOf(host) !== rankOf(card) + 1;
  }).length;
}

/** Counts of cards and runs are in tens, which keeps the features alike in size. */
export function featuresOf({ columns, stock }: SpiderView): number[] {
  const hidden = columns.reduce((count, { faceDown }) => count + faceDown, 0) / 10;
  const runs = columns.reduce((count, { faceUp }) => count + runsIn(faceUp), 0) / 10;
  const openColumns = columns.filter(({ faceDown, faceUp }) => faceDown === 0 && runsIn(faceUp) <= 1).length;
  const rows = stock / COLUMN_COUNT;
  return [1, hidden, runs, openColumns, rows, (hidden * rows) / 5, (runs * rows) / 5];
}

export function logistic(features: readonly number[], coefficients: readonly number[]): number {
  return (
    1 / (1 + Math.exp(-features.reduce((sum, feature, index) => sum + feature * coefficients[index]!, 0)))
  );
}

/** How often the hints go on to win from positions like this one. */
export function winChance(view: SpiderView): number {
  const chance = logistic(featuresOf(view), COEFFICIENTS[view.rules.suits]);
  return Math.min(1 - LEAST_CHANCE, Math.max(LEAST_CHANCE, chance));
}
