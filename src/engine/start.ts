import { type Card, ORDERED_DECK } from '../cards/card.ts';
import { checkDeck } from '../cards/deck.ts';
import type { Layout } from './layout.ts';
import { cardsProblem } from './outline.ts';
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
  | { readonly kind: 'position'; readonly layout: Layout };

const MISSHAPEN_TABLE: PositionProblem = { code: 'misshapen', part: 'table' };

export function startKindsOf({ takesLongColumns }: RuleBook): Start['kind'][] {
  return ['deal', 'deck', 'position', ...(takesLongColumns ? (['table'] as const) : [])];
}

/** Why a game under these rules cannot begin like this, as far as its rule book can tell. */
export function startProblem(book: RuleBook, start: Start, rules: Rules): Coded | undefined {
  if (start.kind === 'deal') return undefined;
  const whole = book.cards?.(rules) ?? ORDERED_DECK;
  if (start.kind === 'position') return cardsProblem(start.layout, whole);
  if (start.kind === 'table' && book.takesLongColumns?.(start.longColumns) !== true) return MISSHAPEN_TABLE;
  const deck = checkDeck(start.deck, whole);
  return deck.ok ? undefined : deck.error;
}

/** For a start that has no `startProblem` or `pilesProblem`. */
export function firstPosition(referee: Referee, start: Start, rules: Rules): Position {
  if (start.kind === 'position') return referee.setUp(start.layout, rules);
  if (start.kind === 'deal') return referee.deal(referee.numberedDeck(start.number, rules), rules);
  return referee.deal(start.deck, rules, start.kind === 'table' ? start.longColumns : undefined);
}
