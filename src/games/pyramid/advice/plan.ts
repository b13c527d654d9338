import type { Plan } from '../../../advice/advice.ts';
import { DRAW, type Move } from '../../../engine/move.ts';
import type { Reason } from '../codes.ts';
import { playLegal } from '../play.ts';
import { isWon, type PyramidPosition } from '../position.ts';
import { whyRemove, whyTurn } from './reasons.ts';

/** Every step advances: no card comes back and passes are counted, so no position can come twice. */
export function planOf(start: PyramidPosition, moves: readonly Move[]): Plan<Reason> {
  const fallback: Reason = { code: isWon(moves.reduce(playLegal, start)) ? 'towards-win' : 'clears-more' };
  const plan: Plan<Reason> = [];
  let position = start;
  let turns: Move[] = [];
  for (const [index, move] of moves.entries()) {
    if (move !== DRAW) {
      plan.push({ moves: [...turns, move], reason: whyRemove(position, move) ?? fallback, advances: true });
      turns = [];
    } else if (index < moves.length - 1) turns.push(move);
    else {
      // What is said of the cards in play holds for one turn only.
      const reason: Reason = turns.length === 0 ? whyTurn(position) : { code: 'turn-on' };
      plan.push({ moves: [...turns, move], reason, advances: true });
    }
    position = playLegal(position, move);
  }
  return plan;
}
