// For a game with foundations: the moves that need no thought.
import { type Card, ORDERED_DECK, rankOf } from '../cards/card.ts';
import { cardMove, type Move } from '../engine/move.ts';
import type { Patience } from './patience.ts';
import { cardsThatCanGoHome, isWon, playLegal } from './play.ts';
import { cardsFaceDown, type KitPosition } from './position.ts';

/** Whether every card that could lie on this one is home. */
export function isNeedless({ building }: Patience, { home }: KitPosition, card: Card): boolean {
  return ORDERED_DECK.every((guest) => !building || home.includes(guest) || building.whyNotOn(guest, card));
}

export function safeMove(patience: Patience, position: KitPosition): Move | undefined {
  const card = cardsThatCanGoHome(patience, position).find((each) => isNeedless(patience, position, each));
  return card && cardMove(card, 'f');
}

/** It waits for the last hidden card, or the offer would tell how they lie. */
export function finish(patience: Patience, first: KitPosition): Move[] | undefined {
  if (cardsFaceDown(first) > 0) return undefined;
  const moves: Move[] = [];
  for (
    let position = first;
    !isWon(patience, position);
    position = playLegal(patience, position, moves.at(-1)!)
  ) {
    const [lowest] = cardsThatCanGoHome(patience, position).toSorted(
      (one, other) => rankOf(one) - rankOf(other),
    );
    if (lowest === undefined) return undefined;
    moves.push(cardMove(lowest, 'f'));
  }
  return moves.length > 0 ? moves : undefined;
}
