import type { Plan } from '../../../advice/advice.ts';
import type { CardMove, Move } from '../../../engine/move.ts';
import type { Reason } from '../codes.ts';
import { playLegal } from '../play.ts';
import { type FreeCellPosition, isWon } from '../position.ts';
import { goesHome } from './progress.ts';
import { reasonFor } from './reasons.ts';

/** One step for each move. A card going home is the advance, so that a hint in words has something to show for it. */
export function planOf(first: FreeCellPosition, line: readonly Move[]): Plan {
  const moves = line as readonly CardMove[];
  const positions = [first];
  for (const move of moves) positions.push(playLegal(positions.at(-1)!, move));
  const fallback: Reason = { code: isWon(positions.at(-1)!) ? 'towards-win' : 'towards-home' };
  return moves.map((move, index) => ({
    moves: [move],
    reason: reasonFor(positions[index]!, move, moves.slice(index + 1)) ?? fallback,
    advances: goesHome(move),
  }));
}
