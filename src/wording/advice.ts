import { type Advice, firstAdvance, type Plan, type Prospect, type Reason } from '../advice/advice.ts';
import type { Move } from '../games/move.ts';
import { explainStep } from './hint.ts';
import type { Language } from './language.ts';

export interface Suggestion {
  /** Any turns of the stock and supporting moves, up to a move that advances the game. Empty if nothing helps. */
  readonly moves: Move[];
  readonly reason: string;
  /** The reason as data. It is left out when there are no moves. */
  readonly because?: Reason;
}

export interface Hint extends Suggestion {
  readonly winChance: number;
  readonly prospect: Prospect;
  /** The next best, in order. */
  readonly alternatives: Suggestion[];
}

export function hintOf({ plans, winChance, prospect }: Advice, language: Language): Hint {
  const suggest = (plan: Plan = []): Suggestion => ({
    moves: firstAdvance(plan),
    reason: explainStep(plan[0], prospect, language),
    ...(plan[0] && { because: plan[0].reason }),
  });
  return {
    ...suggest(plans[0]),
    winChance,
    prospect,
    alternatives: plans.slice(1).map((plan) => suggest(plan)),
  };
}
