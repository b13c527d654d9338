import { type Card, ORDERED_DECK } from '../cards/card.ts';
import { sizeOf } from '../engine/outline.ts';
import type { Rules } from '../engine/position.ts';

/** Each list runs from its deepest card. */
export interface TableauPile<Hidden = Card> {
  readonly faceDown: readonly Hidden[];
  readonly faceUp: readonly Card[];
}

export interface KitPosition<Own extends Rules = Rules, Hidden = Card> {
  readonly rules: Own;
  /** The columns from the left, or a figure's spots row by row from the top. */
  readonly tableau: readonly TableauPile<Hidden>[];
  /** The next card comes first. */
  readonly stock: readonly Hidden[];
  /** The waste, the discards or the foundations, in the order that the cards came there. */
  readonly home: readonly Card[];
  /** How many cards have gone onto the waste since the stock was last turned. */
  readonly run: number;
  readonly score: number;
}

/** What a player with a perfect memory knows: each hidden card is null. */
export type KitView<Own extends Rules = Rules> = KitPosition<Own, null>;

/** For what holds of a position and of its view alike. */
export type Seen = KitPosition<Rules, Card | null>;

export function viewOf<Own extends Rules>(position: KitPosition<Own>): KitView<Own> {
  return withHidden(position, () => null);
}

export function unseenCards({ tableau, home }: Seen): Card[] {
  const seen = new Set([...home, ...tableau.flatMap(({ faceUp }) => faceUp)]);
  return ORDERED_DECK.filter((card) => !seen.has(card));
}

/** The position in which the unseen cards lie in this order. */
export function imagine<Own extends Rules>(view: KitView<Own>, unseen: readonly Card[]): KitPosition<Own> {
  let next = 0;
  return withHidden(view, () => unseen[next++]!);
}

function withHidden<Own extends Rules, Hidden>(
  position: KitPosition<Own, unknown>,
  hidden: () => Hidden,
): KitPosition<Own, Hidden> {
  return {
    ...position,
    tableau: position.tableau.map(({ faceDown, faceUp }) => ({ faceDown: faceDown.map(hidden), faceUp })),
    stock: position.stock.map(hidden),
  };
}

export { sizeOf };

export function cardsInTableau({ tableau }: Seen): number {
  return tableau.reduce((sum, pile) => sum + sizeOf(pile), 0);
}

export function cardsFaceDown({ tableau }: Seen): number {
  return tableau.reduce((sum, { faceDown }) => sum + faceDown.length, 0);
}

/** The index of the pile in which the card lies face up, or -1. */
export function pileWith({ tableau }: Seen, card: Card): number {
  return tableau.findIndex(({ faceUp }) => faceUp.includes(card));
}
