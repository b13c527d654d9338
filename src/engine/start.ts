import type { Card } from '../cards/card.ts';
import { checkDeck } from '../cards/deck.ts';
import type { PositionProblem } from './position-problem.ts';
import type { Position, Rules } from './position.ts';
import type { Referee } from './referee.ts';
import type { RuleBook } from './rule-book.ts';
import type { Coded } from './words.ts';

/** Where a game begins. Tagged, so that stored games can gain other kinds of start. */
export type Start =
  | { readonly kind: 'deal'; readonly number: number }
  | { readonly kind: 'deck'; readonly deck: readonly Card[] }
  /** A deck whose last, short row goes to these columns, counted from 1, and not to the first ones. */
  | { readonly kind: 'table'; readonly deck: readonly Card[]; readonly longColumns: readonly number[] }
  /** Only the game's own `Layouts` look inside it. */
  | { readonly kind: 'position'; readonly layout: unknown };

export function startKindsOf({ takesLongColumns, layouts }: RuleBook): Start['kind'][] {
  const kinds: Start['kind'][] = ['deal', 'deck'];
  if (takesLongColumns) kinds.push('table');
  if (layouts) kinds.push('position');
  return kinds;
}

/** Why a game under these rules cannot begin like this. */
export function startProblem(book: RuleBook, start: Start, rules: Rules): Coded | undefined {
  const misshapen = (part: string): PositionProblem => ({ code: 'misshapen', part });
  if (start.kind === 'deal') return undefined;
  if (start.kind === 'position')
    return book.layouts ? book.layouts.problemWith(start.layout, rules) : misshapen('columns');
  if (start.kind === 'table' && book.takesLongColumns?.(start.longColumns) !== true)
    return misshapen('table');
  const deck = checkDeck(start.deck, book.cards?.(rules));
  return deck.ok ? undefined : deck.error;
}

/** For a start that has no `startProblem`. */
export function firstPosition(referee: Referee, start: Start, rules: Rules): Position {
  if (start.kind === 'position') return referee.setUp!(start.layout, rules);
  if (start.kind === 'deal') return referee.deal(referee.numberedDeck(start.number, rules), rules);
  return referee.deal(start.deck, rules, start.kind === 'table' ? start.longColumns : undefined);
}
