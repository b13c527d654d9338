import type { PlayOptions } from '../../../advice/advice.ts';
import type { Reach } from './lookahead.ts';

export interface Effort extends Reach {
  /** For the solver, once every card is in sight. */
  readonly states: number;
}

/** For the hint's own line, and for the line after each of the other moves. */
export const EFFORT: Record<Required<PlayOptions>['effort'], { hint: Effort; other: Effort }> = {
  quick: {
    hint: { enough: 2000, most: 20_000, states: 20_000 },
    other: { enough: 200, most: 1000, states: 400 },
  },
  strong: {
    hint: { enough: 20_000, most: 200_000, states: 200_000 },
    other: { enough: 2000, most: 10_000, states: 4000 },
  },
};
