import type { Plan } from './advice.ts';
import type { Fate } from './fate.ts';

/** The five pieces of advice, by the names of their lessons. */
export const MAXIMS = ['turn-early', 'longest-first', 'king-ready', 'keep-down', 'use-stock'] as const;
export type Maxim = (typeof MAXIMS)[number];

/** What a mistake went against: a piece of advice, a common slip, or nothing that has a name. */
export type MistakeCause = Maxim | 'low-from-waste' | 'king-without-plan' | 'passed-card' | 'look-ahead';

/** A move that was clearly worse than another, on what the player could see. */
export interface Mistake {
  readonly cause: MistakeCause;
  readonly better: Plan;
  /** The chance of winning that it gave away, from 0 to 1. */
  readonly cost: number;
}

/**
 * `number` counts the moves from 1. Bad luck is a sound move that lost, and `winning` is how the cards lay.
 * A game with no coach may leave the move that lost `unjudged`. */
export type Note = { readonly number: number } & (
  | ({ readonly kind: 'mistake' } & Mistake)
  | { readonly kind: 'bad-luck' | 'unjudged'; readonly winning: Plan }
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
