import type { Plan } from './advice.ts';
import type { Fate } from './fate.ts';

/** The cause of a mistake that goes against no advice with a name. */
export const LOOK_AHEAD = 'look-ahead';

/** A move that was clearly worse than another, on what the player could see. */
export interface Mistake {
  /** The advice that it went against: `LOOK_AHEAD`, or one of the coach's `causes`. */
  readonly cause: string;
  readonly better: Plan;
  /** The chance of winning that it gave away, from 0 to 1. */
  readonly cost: number;
}

/**
 * `number` counts the moves from 1. Bad luck is a sound move that lost, and `winning` is how the cards lay.
 * The move that lost is `unjudged` in a game with no coach, or where it took a memory of the stock to see the danger.
 */
export type Note = { readonly number: number } & (
  | ({ readonly kind: 'mistake' } & Mistake)
  | { readonly kind: 'bad-luck' | 'unjudged'; readonly winning: Plan; readonly tookMemory?: true }
);

/** A review as far as it has come. */
export interface Findings {
  readonly fate: Fate;
  /** Whether the solver has done what it can. */
  readonly isFateFinal: boolean;
  /** The chance with blind play, from the first position on. The review is done when every position has one. */
  readonly chances: readonly number[];
  readonly notes: readonly Note[];
}
