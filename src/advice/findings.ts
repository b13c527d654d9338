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

/** A move beside the best one, on what could be seen. */
export interface Choice {
  /** The chance of winning with the best move. */
  readonly chance: number;
  /** What the move gave away of it. It is an estimate, and so may be below 0. */
  readonly cost: number;
}

/** How the cards that came up compared with those that might have. They have no part where all was `open` from the start. */
export type Luck = 'kind' | 'even' | 'unkind' | 'open';

/** How well a game was played, apart from its luck. */
export interface Skill {
  /** A whole number from 0 to 100. */
  readonly accuracy: number;
  /** Whether it ended with a round of the stock for nothing, although there was a chance left. */
  readonly gaveUp: boolean;
  /** Whether it had a real choice, and went far enough to say something of the player. */
  readonly isTelling: boolean;
  /** Without a choice that mattered, nothing was given away, and the accuracy of 100 says nothing. */
  readonly hadChoice: boolean;
  readonly luck: Luck;
}

/** A review as far as it has come. */
export interface Findings {
  readonly fate: Fate;
  /** Whether the solver has done what it can. */
  readonly isFateFinal: boolean;
  /** The chance with blind play, from the first position on. The review is done when every position has one. */
  readonly chances: readonly number[];
  readonly notes: readonly Note[];
  /** It comes with the last chance. */
  readonly skill?: Skill;
}
