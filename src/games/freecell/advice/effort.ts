import { cellCountOf, type FreeCellRules, USUAL_CELLS } from '../rules.ts';
import { SHORTENING_STATES } from '../solver/shorten.ts';

/** In states. A `glance` is for each of a position's moves. */
export interface Effort {
  readonly glance: number;
  readonly deciding: number;
  readonly shortening: number;
}

export const EFFORT = {
  quick: { glance: 2000, deciding: 30_000, shortening: SHORTENING_STATES },
  strong: { glance: 2000, deciding: 300_000, shortening: 8 * SHORTENING_STATES },
} satisfies Record<string, Effort>;

/** With fewer cells, searches often use all that they are given, and a hint makes several. */
const QUICK_WITH_FEWER_CELLS: Effort = { glance: 1000, deciding: 20_000, shortening: 5000 };

export function effortFor(rules: FreeCellRules, name: keyof typeof EFFORT): Effort {
  return name === 'quick' && cellCountOf(rules) < USUAL_CELLS ? QUICK_WITH_FEWER_CELLS : EFFORT[name];
}
