import type { Card } from '../cards/card.ts';
import { fail, ok, type Result } from '../cards/result.ts';
import { type Layout, positionOf } from './klondike/layout.ts';
import type { KlondikeRules } from './klondike/rules.ts';
import type { IllegalMove, Move } from './move.ts';
import { gameOf, type Position, type Rules } from './registry.ts';

/** Where a game begins. Tagged, so that stored games can gain other kinds of start. */
export type Start =
  | { readonly kind: 'deal'; readonly number: number }
  | { readonly kind: 'deck'; readonly deck: readonly Card[] }
  | { readonly kind: 'position'; readonly layout: Layout };

export interface IllegalLine {
  readonly code: 'illegal-move';
  /** Counted from 1. */
  readonly number: number;
  readonly move: Move;
  readonly cause: IllegalMove;
}

export function deckOf(start: Exclude<Start, { kind: 'position' }>, rules: Rules): readonly Card[] {
  return start.kind === 'deal' ? gameOf(rules).numberedDeck(start.number, rules) : start.deck;
}

export function firstPosition(start: Start, rules: Rules): Position {
  if (start.kind === 'position') return positionOf(start.layout, rules as KlondikeRules);
  return gameOf(rules).deal(deckOf(start, rules), rules);
}

export function playMove<Of extends Position>(position: Of, move: Move): Result<Of, IllegalMove> {
  const game = gameOf(position.rules);
  return game.notation.test(move) ? (game.play(position, move) as Result<Of, IllegalMove>) : fail({ code: 'foreign-move' });
}

/** Every position along a line of play, the given one first. */
export function playLine<Of extends Position>(first: Of, moves: readonly Move[]): Result<Of[], IllegalLine> {
  const positions = [first];
  for (const [index, move] of moves.entries()) {
    const next = playMove(positions[index]!, move);
    if (!next.ok) return fail({ code: 'illegal-move', number: index + 1, move, cause: next.error });
    positions.push(next.value);
  }
  return ok(positions);
}
