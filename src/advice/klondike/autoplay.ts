import { cardsHome, isWon, type KlondikePosition } from '../../games/klondike/position.ts';
import { viewOf } from '../../games/klondike/view.ts';
import { playLine } from '../../games/line.ts';
import type { Move } from '../../games/move.ts';
import type { Advice, PlayOptions } from '../advice.ts';
import { advise } from './advise.ts';
import { networkFor } from './networks.ts';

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
    const line = playLine(position, planned);
    if (!line.ok)
      throw new Error(
        `The player proposed ${line.error.move}, which breaks the rule ${line.error.cause.code}`,
      );
    position = line.value.at(-1)!;
    moves.push(...planned);
  }
  return { won: isWon(position), moves, cardsHome: cardsHome(position), score: position.score };
}
