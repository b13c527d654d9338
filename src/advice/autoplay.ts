import { playMove } from '../engine/line.ts';
import type { Move } from '../engine/move.ts';
import { cardsHomeOn } from '../engine/pile.ts';
import type { Position } from '../engine/position.ts';
import { type Advice, type AdviceOptions, movesOfPlan } from './advice.ts';
import type { Advising } from './adviser.ts';

export interface Playout {
  readonly won: boolean;
  /** From the given position on, until the game is won or no hint helps. */
  readonly moves: Move[];
  /** On the foundations, or removed from the table. */
  readonly cardsHome: number;
  /** The untimed score at the end. */
  readonly score: number;
}

/** Follows the advice to the end of the game. Only this referee holds the position: the player is handed its view. */
export function* playOut(
  game: Advising,
  first: Position,
  options: AdviceOptions,
  onAdvice?: (advice: Advice) => void,
): Generator<unknown, Playout> {
  const moves: Move[] = [];
  let position = first;
  for (;;) {
    const advice = yield* game.adviser.advise(game.viewOf(position), {
      wantsChance: onAdvice !== undefined,
      ...options,
    });
    if (advice.plans[0] === undefined) break;
    onAdvice?.(advice);
    for (const move of movesOfPlan(advice.plans[0])) {
      const before = position;
      const next = playMove(game, before, move);
      if (!next.ok) throw new Error(`The player proposed ${move}, which breaks the rule ${next.error.code}`);
      position = next.value;
      moves.push(move);
      if (game.interruptsPlan?.(before, position)) break;
    }
  }
  return {
    won: game.isWon(position),
    moves,
    cardsHome: cardsHomeOn(game.piles(position)),
    score: position.score,
  };
}
