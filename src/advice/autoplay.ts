import { cardsHomeOn } from '../games/pile.ts';
import { playMove } from '../games/line.ts';
import type { Move } from '../games/move.ts';
import { gameOf, type Position } from '../games/registry.ts';
import { type Advice, movesOfPlan, type PlayOptions } from './advice.ts';
import { advisers } from './adviser.ts';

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
  first: Position,
  options: PlayOptions,
  onAdvice: (advice: Advice) => void = () => {},
): Generator<unknown, Playout> {
  const [game, adviser] = [gameOf(first.rules), advisers.for(first.rules)];
  const moves: Move[] = [];
  let position = first;
  for (;;) {
    const advice = yield* adviser.advise(game.viewOf(position), options);
    if (advice.plans[0] === undefined) break;
    onAdvice(advice);
    for (const move of movesOfPlan(advice.plans[0])) {
      const before = position;
      const next = playMove(before, move);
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
