import { KING, rankOf } from '../../../cards/card.ts';
import { DRAW } from '../../../engine/move.ts';
import { cardsInPlay, play } from '../play.ts';
import { isWon, type PyramidPosition } from '../position.ts';

/** Whether no legal line removes another card. Only turns remove none, so trying each of them is the whole proof. */
export function* searchStuck(start: PyramidPosition): Generator<void, boolean> {
  if (isWon(start)) return false;
  let position = start;
  while (!canRemove(position)) {
    const turned = play(position, DRAW);
    if (!turned.ok) return true;
    position = turned.value;
    if (position.waste.length === 0) yield;
  }
  return false;
}

function canRemove(position: PyramidPosition): boolean {
  const ranks = cardsInPlay(position).map(rankOf);
  return ranks.some((rank) => rank === KING || ranks.includes(KING - rank));
}
