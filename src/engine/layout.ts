// Where the cards lie, in one shape for every game.
import { type Card, cardOf, rankOf, SUITS } from '../cards/card.ts';
import type { Foundations } from './building.ts';
import type { Pile, PileCard } from './pile.ts';
import type { Position } from './position.ts';

/** Both lists run from the deepest card. */
export interface LaidPile<Lying = Card> {
  readonly faceDown: readonly Lying[];
  readonly faceUp: readonly Lying[];
}

/** A pile that the game does not have is empty. Records hold this shape, so it is kept for good. */
export interface Layout<Lying = Card> {
  /** From the left, or the spots of a figure row by row from the top. */
  readonly columns: readonly LaidPile<Lying>[];
  readonly foundations: Foundations;
  /** The next card comes first. */
  readonly stock: readonly Lying[];
  /** The card in play comes last. */
  readonly waste: readonly Lying[];
  /** The pass through the stock that is under way, from 1. */
  readonly pass: number;
  /** Each holds one card or none. Empty ones at the end may be left out. */
  readonly cells?: readonly (readonly Lying[])[];
  /** The cards that have left the game. Where they leave in sets, each set runs from its ace. */
  readonly removed?: readonly Lying[];
}

/** A card, or null for one that is not known. */
export type Known = Card | null;

/** What someone knows of a layout. */
export type Sketch = Layout<Known>;

export const NO_FOUNDATIONS: Foundations = { C: 0, D: 0, H: 0, S: 0 };

export const EMPTY_LAYOUT: Layout<never> = {
  columns: [],
  foundations: NO_FOUNDATIONS,
  stock: [],
  waste: [],
  pass: 1,
};

/** Every card that is listed by itself, which those on the foundations are not. Its index here is a card's place. */
export function looseCards<Lying>({
  stock,
  waste,
  columns,
  cells = [],
  removed = [],
}: Layout<Lying>): Lying[] {
  const inColumns = columns.flatMap(({ faceDown, faceUp }) => [...faceDown, ...faceUp]);
  return [...stock, ...waste, ...inColumns, ...cells.flatMap((cell) => [...cell]), ...removed];
}

/** The same piles with other cards, given by their places. */
export function withCards<Lying>(layout: Layout<unknown>, cards: readonly Lying[]): Layout<Lying> {
  let next = 0;
  const take = ({ length }: readonly unknown[]): Lying[] => cards.slice(next, (next += length));
  return {
    stock: take(layout.stock),
    waste: take(layout.waste),
    columns: layout.columns.map(({ faceDown, faceUp }) => ({
      faceDown: take(faceDown),
      faceUp: take(faceUp),
    })),
    ...(layout.cells && { cells: layout.cells.map(take) }),
    ...(layout.removed && { removed: take(layout.removed) }),
    foundations: layout.foundations,
    pass: layout.pass,
  };
}

export function cardsOnFoundations({ foundations }: Pick<Layout, 'foundations'>): Card[] {
  return SUITS.flatMap((suit) => Array.from({ length: foundations[suit] }, (_, at) => cardOf(at + 1, suit)));
}

/** The foundations with these cards on top. */
export function foundationsUnder(tops: readonly Card[]): Foundations {
  const heightOf = (suit: string): number =>
    Math.max(0, ...tops.filter((top) => top.endsWith(suit)).map((top) => rankOf(top)));
  return { C: heightOf('C'), D: heightOf('D'), H: heightOf('H'), S: heightOf('S') };
}

interface ShowsPiles {
  piles(position: Position): Pile[];
}

/** The layout of a position, with whatever `read` makes of each card. */
export function layoutOn<Lying>(
  referee: ShowsPiles,
  position: Position,
  read: (lying: PileCard) => Lying,
): Layout<Lying> {
  const piles = referee.piles(position);
  const ofKind = (...kinds: Pile['kind'][]): (readonly PileCard[])[] =>
    piles.filter(({ kind }) => kinds.includes(kind)).map(({ cards }) => cards);
  const inAll = (kind: Pile['kind']): Lying[] => ofKind(kind).flat().map(read);
  const [cells, removed] = [ofKind('cell').map((cell) => cell.map(read)), inAll('discard')];
  return {
    columns: ofKind('column', 'spot').map((cards) => ({
      faceDown: cards.filter(({ faceUp }) => !faceUp).map(read),
      faceUp: cards.filter(({ faceUp }) => faceUp).map(read),
    })),
    foundations: foundationsUnder(ofKind('foundation').flatMap((cards) => cards.map(({ card }) => card))),
    stock: [...inAll('hand'), ...inAll('stock').toReversed()],
    waste: inAll('waste'),
    pass: position.pass ?? 1,
    ...(cells.some(({ length }) => length > 0) && { cells }),
    ...(removed.length > 0 && { removed }),
  };
}

export function layoutOf(referee: ShowsPiles, position: Position): Layout {
  return layoutOn(referee, position, ({ card }) => card);
}
