import * as v from 'valibot';
import type { Card } from '../cards/card.ts';
import type { Move } from '../engine/move.ts';
import type { Coded } from '../engine/words.ts';
import { type Check, oneOf } from '../solver/check-options.ts';

export const EFFORTS = ['quick', 'strong'] as const;
export const STYLES = ['expert', 'natural'] as const;
export const LAST_SEED = 2 ** 32 - 1;
/** The best plan and the next best ones together. */
export const MOST_PLANS = 4;
/** The most moves that a reason may call soon. */
export const SOON = 5;

export interface PlayOptions {
  /** How much work goes into each choice. It is counted in positions, never in time. */
  readonly effort?: (typeof EFFORTS)[number];
  /** The expert plays for the win alone. The natural style plays as a person would, at a small cost in wins. */
  readonly style?: (typeof STYLES)[number];
  /** Picks the guesses at the unseen cards. One seed and one view always give one answer. */
  readonly seed?: number;
}

export interface AdviceOptions extends PlayOptions {
  /** Whether to give the next best plans as well. It does not change the best one. */
  readonly wantsOthers?: boolean;
  /** Without it, `winChance` may mean nothing, and a move that needs no choosing takes no time. */
  readonly wantsChance?: boolean;
}

export const PLAY_CHECKS: Record<keyof PlayOptions, Check> = {
  effort: oneOf(EFFORTS),
  style: oneOf(STYLES),
  seed: v.pipe(
    v.number(),
    v.integer(),
    v.minValue(0),
    v.maxValue(LAST_SEED),
    v.description(`a whole number from 0 to ${LAST_SEED}`),
  ),
};

/**
 * Why a step is made, where more than one game can say so. A game adds reasons of its own. Columns are counted
 * from 1, and no reason names a card that the player has not seen.
 */
export type CommonReason =
  | { readonly code: 'turn-on' | 'towards-win' | 'towards-home' | 'towards-turning' | 'best-on-guesses' }
  | {
      readonly code: 'safe-home' | 'brings-home' | 'starts-foundation' | 'ends-foundation' | 'frees-card';
      readonly card: Card;
    }
  | { readonly code: 'turns-card' | 'turns-last' | 'empties-column'; readonly column: number }
  | { readonly code: 'makes-host' | 'lets-follow'; readonly card: Card; readonly next: Card };

/** What a hint shows at a time: some turns of the stock, one card move, or the one and then the other. */
export interface PlanStep<Reason extends Coded = Coded> {
  readonly moves: Move[];
  /** It must be true before each of the moves, unless `reasonOnceBegun` takes over after the first. */
  readonly reason: Reason;
  readonly reasonOnceBegun?: Reason;
  /** Whether the game has now moved on for good since the last such step, so that no later plan can lead back. */
  readonly advances: boolean;
}

/** A plan ends where the player learns something new, or where the game does. */
export type Plan<Reason extends Coded = Coded> = PlanStep<Reason>[];

/**
 * What is known of the outcome. It is `hidden` while cards bear on it, and `no-win-found` when the search ran out
 * of effort, so that there may be a way on that it did not find.
 */
export type Prospect = 'hidden' | 'proven-win' | 'proven-loss' | 'no-win-found';

export interface Advice {
  /** The best first, each with a different first step. There are none when nothing helps. */
  readonly plans: Plan[];
  /** From 0 to 1, for this player playing on from here. */
  readonly winChance: number;
  /** For each plan after the first, judged on the same guesses. One that is too close to tell gets `winChance`. */
  readonly otherChances: number[];
  readonly prospect: Prospect;
}

/** What a player is told of the outcome. Without a proof, a hint may still see no way to win. */
export type Outlook = Prospect | 'no-way-seen';

export function outlookOf({ prospect, winChance }: Pick<Advice, 'prospect' | 'winChance'>): Outlook {
  return prospect === 'hidden' && winChance === 0 ? 'no-way-seen' : prospect;
}

/** A plan as far as the first step that advances. Whoever asks anew after that can never go in a circle. */
export function untilAdvance(plan: Plan): Plan {
  const end = plan.findIndex(({ advances }) => advances);
  return end < 0 ? plan : plan.slice(0, end + 1);
}

export function firstAdvance(plan: Plan): Move[] {
  return movesOfPlan(untilAdvance(plan));
}

export function movesOfPlan(plan: Plan): Move[] {
  return plan.flatMap(({ moves }) => moves);
}
