import type { Card } from '../cards/card.ts';

/** A column, counted from 1, or `f` for the card's own foundation. */
export type Target = number | 'f';
export type CardMove = `${Card}-${Target}`;
/** A move in the project's notation: `d` turns the stock, `8H-3` and `AS-f` move a card. */
export type Move = 'd' | CardMove;

export const DRAW = 'd';

export function cardMove(card: Card, target: Target): CardMove {
  return `${card}-${target}`;
}

export function movedCard(move: CardMove): Card {
  return move.slice(0, 2) as Card;
}

export function targetOf(move: CardMove): Target {
  return move[3] === 'f' ? 'f' : Number(move.slice(3));
}

/** The rule that a move breaks. */
export type IllegalMove =
  | { readonly code: 'game-won' }
  | { readonly code: 'nothing-to-turn' }
  | { readonly code: 'no-passes-left'; readonly passes: number }
  | { readonly code: 'card-face-down' }
  | { readonly code: 'card-in-stock' }
  | { readonly code: 'card-under-waste' }
  | { readonly code: 'take-back-off' }
  | { readonly code: 'not-a-target' }
  | { readonly code: 'no-such-column'; readonly columns: number }
  | { readonly code: 'card-covered'; readonly card: Card }
  | { readonly code: 'already-there'; readonly card: Card }
  | { readonly code: 'needs-king'; readonly card: Card }
  | { readonly code: 'no-place'; readonly card: Card }
  | { readonly code: 'wrong-rank'; readonly card: Card; readonly host: Card }
  | { readonly code: 'wrong-colour'; readonly card: Card; readonly host: Card }
  | { readonly code: 'foundation-order'; readonly card: Card; readonly next: Card };
