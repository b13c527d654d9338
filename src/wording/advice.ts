import { type Advice, firstAdvance, type Plan, type Prospect } from '../advice/advice.ts';
import type { Game } from '../engine/game.ts';
import type { Move } from '../engine/move.ts';
import type { Coded, Language } from '../engine/words.ts';
import { explainStep } from './hint.ts';

export interface Suggestion<Reason extends Coded = Coded> {
  /** Any turns of the stock and supporting moves, up to a move that advances the game. Empty if nothing helps. */
  readonly moves: Move[];
  readonly reason: string;
  /** The reason as data. It is left out when there are no moves. */
  readonly because?: Reason;
  /** From 0 to 1, for this player playing on with these moves. */
  readonly winChance: number;
}

export interface Hint<Reason extends Coded = Coded> extends Suggestion<Reason> {
  readonly prospect: Prospect;
  /** The next best, in order. */
  readonly alternatives: Suggestion<Reason>[];
}

export function hintOf(game: Game, advice: Advice, language: Language): Hint {
  const { plans, winChance, otherChances, prospect } = advice;
  const suggest = (plan: Plan, chance: number): Suggestion => ({
    moves: firstAdvance(plan),
    reason: explainStep(game, plan[0], prospect, language),
    ...(plan[0] && { because: plan[0].reason }),
    winChance: chance,
  });
  return {
    ...suggest(plans[0] ?? [], winChance),
    prospect,
    alternatives: plans.slice(1).map((plan, index) => suggest(plan, otherChances[index]!)),
  };
}
