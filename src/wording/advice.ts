import {
  type Advice,
  firstAdvance,
  type Outlook,
  outlookOf,
  type Plan,
  type Prospect,
  untilAdvance,
} from '../advice/advice.ts';
import type { Game } from '../engine/game.ts';
import { playLine } from '../engine/line.ts';
import type { Move } from '../engine/move.ts';
import type { Position } from '../engine/position.ts';
import type { Coded, Language } from '../engine/words.ts';
import { instruct } from './deed.ts';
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
    reason: explainStep(game, plan[0], outlookOf(advice), language),
    ...(plan[0] && { because: plan[0].reason }),
    winChance: chance,
  });
  return {
    ...suggest(plans[0] ?? [], winChance),
    prospect,
    alternatives: plans.slice(1).map((plan, index) => suggest(plan, otherChances[index]!)),
  };
}

/** Each step as far as the plan's first advance: what to do, and why. The outlook is said once, with the last. */
export function stepsInWords(
  game: Game,
  first: Position,
  plan: Plan,
  outlook: Outlook,
  language: Language,
): string[] {
  let position = first;
  return untilAdvance(plan).map((step, index, steps) => {
    const deed = instruct(game, position, step.moves, language);
    const line = playLine(game, position, step.moves);
    if (line.ok) position = line.value.at(-1)!;
    return `${deed} ${explainStep(game, step, index === steps.length - 1 ? outlook : 'hidden', language)}`;
  });
}
