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

/** The rules that a move can break in more than one game. A game adds refusals of its own. */
export type CommonRefusal =
  | { readonly code: 'game-won' }
  | { readonly code: 'foreign-move' }
  | { readonly code: 'nothing-to-turn' }
  | { readonly code: 'no-passes-left'; readonly passes: number }
  | { readonly code: 'card-face-down' }
  | { readonly code: 'card-in-stock' }
  | { readonly code: 'card-under-waste' }
  | { readonly code: 'stays-home' }
  | { readonly code: 'no-such-column'; readonly columns: number }
  | { readonly code: 'card-covered'; readonly card: Card }
  | { readonly code: 'already-there'; readonly card: Card };

/** Whether the move is legal, or what it leads to, depends on a card that is not known. */
export interface NeedsUnknownCard {
  readonly code: 'needs-unknown-card';
}
