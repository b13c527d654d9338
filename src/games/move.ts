import type { Card } from '../cards/card.ts';

/** A column, counted from 1, or `f` for the card's own foundation. */
export type Target = number | 'f';
/** What moves, and where to. Each game's `notation` says more. */
export type CardMove = `${string}-${string}`;
/** A move in the project's notation: `d` turns the stock, `8H-3` and `AS-f` move a card. */
export type Move = 'd' | CardMove;

export const DRAW = 'd';

export function cardMove(card: Card, target: Target): CardMove {
  return `${card}-${target}`;
}

export function movedCard(move: CardMove): Card {
  return move.slice(0, 2) as Card;
}

export function targetText(move: CardMove): string {
  return move.slice(3);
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
  | { readonly code: 'foundation-order'; readonly card: Card; readonly next: Card }
  | { readonly code: 'foreign-move' }
  | { readonly code: 'stays-home' }
  | { readonly code: 'no-free-cell' }
  | { readonly code: 'cell-taken' }
  | { readonly code: 'run-too-long'; readonly cards: number; readonly most: number }
  | { readonly code: 'column-empty' }
  | { readonly code: 'only-columns' }
  | { readonly code: 'card-not-there'; readonly card: Card }
  | { readonly code: 'ambiguous-source'; readonly card: Card }
  | { readonly code: 'not-one-suit'; readonly card: Card }
  | { readonly code: 'not-one-lower'; readonly host: Card }
  | { readonly code: 'needs-higher'; readonly card: Card }
  | { readonly code: 'not-thirteen'; readonly card: Card }
  | { readonly code: 'choose-partner'; readonly card: Card };
