import type { Card, Suit } from '../cards/card.ts';
import { checkDeck, type DeckProblem } from '../cards/deck.ts';

export interface PileCard {
  readonly card: Card;
  /** Tells it from every other card of the game, its twins in a second deck too. */
  readonly key: string;
  readonly faceUp: boolean;
  /** Whether the player may read it: face up, or any card when playing with open cards. */
  readonly known: boolean;
}

/** A pile as a table shows it, bottom card first. */
export type Pile = { readonly id: string; readonly cards: readonly PileCard[] } & (
  | {
      readonly kind: 'stock';
      readonly canTurn: boolean;
      /** After this one. Left out where the stock deals a row onto the columns, and is never turned over. */
      readonly passesLeft?: number;
      /** Whether the game has one pass under any rules, so that there are no passes to count. */
      readonly hasOnePass?: true;
      readonly hasBeenSeen: boolean;
    }
  /** The stock's top card, where that lies face up and in play. */
  | { readonly kind: 'hand' }
  | {
      readonly kind: 'waste';
      readonly fanned: number;
      /** Where it is the tableau's home: the cards that have come from there, in all and since the last turn. */
      readonly taken?: { readonly inAll: number; readonly inRun: number };
    }
  | {
      readonly kind: 'column';
      readonly number: number;
      readonly takesOnlyKings?: true;
      /** The index from which its cards can be moved, where that is hard to see. The cards under it lie in shade. */
      readonly movableFrom?: number;
    }
  | { readonly kind: 'cell'; readonly number: number }
  /** A place for one card in a figure. The row is counted from 1 at the top, and `lane` in cards from the left. */
  | {
      readonly kind: 'spot';
      readonly row: number;
      readonly number: number;
      readonly lane: number;
      readonly isCovered: boolean;
    }
  | { readonly kind: 'foundation'; readonly suit: Suit }
  /** Cards that have left the game. Where they leave in sets, each set shows its top card. */
  | { readonly kind: 'discard'; readonly setSize?: number }
);

export function isHome(pile: Pile): boolean {
  return pile.kind === 'waste'
    ? pile.taken !== undefined
    : pile.kind === 'foundation' || pile.kind === 'discard';
}

/** The length of the run that is under way on a waste, or 0. One card is no run. */
export function runOn(pile: Pile): number {
  const cards = (pile.kind === 'waste' && pile.taken?.inRun) || 0;
  return cards > 1 ? cards : 0;
}

export function cardsHomeOn(piles: readonly Pile[]): number {
  const countOn = (pile: Pile): number => (pile.kind === 'waste' ? pile.taken!.inAll : pile.cards.length);
  return piles.filter(isHome).reduce((sum, pile) => sum + countOn(pile), 0);
}

export function cardsProblem(piles: readonly Pile[], whole?: readonly Card[]): DeckProblem | undefined {
  const deck = checkDeck(
    piles.flatMap(({ cards }) => cards.map(({ card }) => card)),
    whole,
  );
  return deck.ok ? undefined : deck.error;
}

/** The index of the lowest card of a pile that shows. */
export function lowestShowing(pile: Pile): number {
  if (pile.kind === 'column') return 0;
  return Math.max(0, pile.cards.length - (pile.kind === 'waste' ? pile.fanned : 1));
}

/** A spot that has lost its card is no longer part of the table. */
export function isOnTable(pile: Pile): boolean {
  return pile.kind !== 'spot' || pile.cards.length > 0;
}

export function faceUp(card: Card): PileCard {
  return { card, key: card, faceUp: true, known: true };
}
