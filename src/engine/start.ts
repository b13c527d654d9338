import { type Card, ORDERED_DECK } from '../cards/card.ts';
import { checkDeck } from '../cards/deck.ts';
import { type Layout, withCards } from './layout.ts';
import { cardsProblem, layoutProblem } from './outline.ts';
import { knownOfStart, type NamedStart } from './stand-ins.ts';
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

/** The rest of that, which takes the game itself. */
export function pilesProblem(
  referee: Referee,
  { start, named }: NamedStart,
  rules: Rules,
): Coded | undefined {
  if (start.kind !== 'position') return undefined;
  const outline = referee.outline(rules);
  return layoutProblem(withCards(start.layout, knownOfStart({ start, named }, outline.cards)), outline);
}

/** For a start that has neither problem. */
export function firstPosition(referee: Referee, start: Start, rules: Rules): Position {
  if (start.kind === 'position') return referee.setUp(start.layout, rules);
  if (start.kind === 'deal') return referee.deal(referee.numberedDeck(start.number, rules), rules);
  return referee.deal(start.deck, rules, start.kind === 'table' ? start.longColumns : undefined);
}
