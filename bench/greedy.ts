import { DRAW, type Move, targetOf } from '../src/engine/move.ts';
import { isProgress } from '../src/kit/advice/plan.ts';
import type { Patience } from '../src/kit/patience.ts';
import { isWon, legalMoves, playLegal } from '../src/kit/play.ts';
import { cardsFaceDown, type KitPosition } from '../src/kit/position.ts';

/** Looks one move ahead: it turns as many cards as it can, or else goes home, builds for good, or draws. */
export function greedyWins(patience: Patience, first: KitPosition): boolean {
  let position = first;
  const appealOf = (move: Move): number => {
    if (move === DRAW) return 0;
    const turned = cardsFaceDown(position) - cardsFaceDown(playLegal(patience, position, move));
    return 1 + 2 * turned + Number(targetOf(move) === 'f');
  };
  for (;;) {
    const [move] = legalMoves(patience, position)
      .filter((each) => isProgress(patience, position, each))
      .toSorted((one, other) => appealOf(other) - appealOf(one));
    if (move === undefined) return isWon(patience, position);
    position = playLegal(patience, position, move);
  }
}
