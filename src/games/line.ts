import type { Card } from '../cards/card.ts';
import { checkDeck } from '../cards/deck.ts';
import { fail, ok, type Result } from '../cards/result.ts';
import { type KlondikeLayout, layoutProblem, positionOf } from './klondike/layout.ts';
import type { KlondikeRules } from './klondike/rules.ts';
import type { IllegalMove, Move } from './move.ts';
import type { PositionProblem } from './position-problem.ts';
import { bookOf, gameOf, type Position, type Rules, wholeDeckOf } from './registry.ts';

/** Where a game begins. Tagged, so that stored games can gain other kinds of start. */
export type Start =
  | { readonly kind: 'deal'; readonly number: number }
  | { readonly kind: 'deck'; readonly deck: readonly Card[] }
  /** A deck whose last, short row goes to these columns, counted from 1, and not to the first ones. */
  | { readonly kind: 'table'; readonly deck: readonly Card[]; readonly longColumns: readonly number[] }
  | { readonly kind: 'position'; readonly layout: KlondikeLayout };

export interface IllegalLine {
  readonly code: 'illegal-move';
  /** Counted from 1. */
  readonly number: number;
  readonly move: Move;
  readonly cause: IllegalMove;
}

export function startKindsOf(rules: Rules): Start['kind'][] {
  const book = bookOf(rules);
  const kinds: Start['kind'][] = ['deal', 'deck'];
  if ('takesLongColumns' in book) kinds.push('table');
  if (book.takesLayouts) kinds.push('position');
  return kinds;
}

/** Why a game under these rules cannot begin like this. The game need not be loaded. */
export function startProblem(start: Start, rules: Rules): PositionProblem | undefined {
  if (start.kind === 'deal') return undefined;
  if (start.kind === 'position') {
    return bookOf(rules).takesLayouts
      ? layoutProblem(start.layout, rules as KlondikeRules)
      : { code: 'misshapen', part: 'columns' };
  }
  if (start.kind === 'table' && bookOf(rules).takesLongColumns?.(start.longColumns) !== true)
    return { code: 'misshapen', part: 'table' };
  const deck = checkDeck(start.deck, wholeDeckOf(rules));
  return deck.ok ? undefined : deck.error;
}

export function deckOf(start: Exclude<Start, { kind: 'position' }>, rules: Rules): readonly Card[] {
  return start.kind === 'deal' ? gameOf(rules).numberedDeck(start.number, rules) : start.deck;
}

export function firstPosition(start: Start, rules: Rules): Position {
  if (start.kind === 'position') return positionOf(start.layout, rules as KlondikeRules);
  return gameOf(rules).deal(
    deckOf(start, rules),
    rules,
    start.kind === 'table' ? start.longColumns : undefined,
  );
}

export function playMove<Of extends Position>(position: Of, move: Move): Result<Of, IllegalMove> {
  const game = gameOf(position.rules);
  return game.notation.test(move)
    ? (game.play(position, move) as Result<Of, IllegalMove>)
    : fail({ code: 'foreign-move' });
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
