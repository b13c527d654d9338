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
