import { play } from '../../games/klondike/play.ts';
import { cardsHome, isWon, type KlondikePosition } from '../../games/klondike/position.ts';
import { viewOf } from '../../games/klondike/view.ts';
import type { Move } from '../../games/move.ts';
import type { Advice, PlayOptions } from '../advice.ts';
import { advise } from './advise.ts';
import { networkFor } from './networks.ts';
import { interruptsLook } from './observations.ts';

export interface Playout {
  readonly won: boolean;
  /** From the given position on, until the game is won or stuck. */
  readonly moves: Move[];
  readonly cardsHome: number;
  /** The untimed score at the end. */
  readonly score: number;
}

/** Follows the advice to the end of the game. Only this referee holds the position: the player is handed its view. */
export function* playOut(
  first: KlondikePosition,
  options: PlayOptions,
  onAdvice: (advice: Advice) => void = () => {},
): Generator<unknown, Playout> {
  const network = networkFor(first.rules);
  const moves: Move[] = [];
  let position = first;
  for (;;) {
    const advice = yield* advise(viewOf(position), network, options);
    const planned = advice.plans[0]?.flatMap((step) => step.moves);
    if (planned === undefined) break;
    onAdvice(advice);
    for (const move of planned) {
      const before = position;
      const next = play(before, move);
      if (!next.ok) throw new Error(`The player proposed ${move}, which breaks the rule ${next.error.code}`);
      position = next.value;
      moves.push(move);
      if (interruptsLook(before, position)) break;
    }
  }
  return { won: isWon(position), moves, cardsHome: cardsHome(position), score: position.score };
}
