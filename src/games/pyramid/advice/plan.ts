import type { Plan } from '../../../advice/advice.ts';
import { DRAW, type Move } from '../../../engine/move.ts';
import type { Reason } from '../codes.ts';
import { cardsIn, cardsInPlay, playLegal } from '../play.ts';
import { isWon, type PyramidPosition } from '../position.ts';

/** Every step advances: no card comes back and passes are counted, so no position can come twice. */
export function planOf(start: PyramidPosition, moves: readonly Move[]): Plan<Reason> {
  const wins = isWon(moves.reduce(playLegal, start));
  const plan: Plan<Reason> = [];
  let position = start;
  let turns: Move[] = [];
  for (const move of moves) {
    const after = playLegal(position, move);
    if (move === DRAW) turns.push(move);
    else {
      const reason = plainReason(position, move) ?? { code: wins ? 'towards-win' : 'clears-more' };
      plan.push({ moves: [...turns, move], reason, advances: true });
      turns = [];
    }
    position = after;
  }
  if (turns.length > 0) plan.push({ moves: turns, reason: { code: 'turn-on' }, advances: true });
  return plan;
}

/** What can be seen on the table: a king goes, or a card of the pyramid is uncovered. */
export function plainReason(position: PyramidPosition, move: Move): Reason | undefined {
  if (move === DRAW) return undefined;
  if (cardsIn(move).length === 1) return { code: 'king-alone' };
  const before = cardsInPlay(position);
  const freed = cardsInPlay(playLegal(position, move)).find(
    (card) => position.pyramid.includes(card) && !before.includes(card),
  );
  return freed && { code: 'frees-card', card: freed };
}
