import type { Card } from '../cards/card.ts';

import type { Coded } from '../engine/words.ts';
import type { KitPosition } from './position.ts';

/** A simple game of one deck: its piles and their rules. The kit makes all the rest from it. */
export interface Patience<Refusal extends Coded = Coded> {
  /** Where the first cards of a deck line go. The others are the stock. */
  readonly dealing: readonly Dealt[];
  /** With it, each pile of the tableau is a spot for one card, and home is a waste. Without it, they are columns. */
  readonly figure?: readonly Spot[];
  /** Left out if no card moves within the tableau, as it must be in a game with a waste. */
  readonly building?: Building<Refusal>;
  readonly home: Home<Refusal>;
  /** How many cards stay in the tableau of a won game. The default is none. */
  readonly cardsLeftInWin?: number;
  /** What a move scores, under rules that keep a score. The score never falls below 0. */
  points?(before: KitPosition, after: KitPosition): number;
}

export interface Dealt {
  /** Counted from 0. */
  readonly pile: number;
  readonly faceUp: boolean;
}

export interface Spot {
  /** Counted from 1 at the top. */
  readonly row: number;
  /** In card widths from the left. */
  readonly lane: number;
  /** The piles that must be empty before its card is turned and in play. */
  readonly coveredBy: readonly number[];
}

export interface Building<Refusal extends Coded> {
  /** Whether any face-up card moves with all that lie on it. Otherwise only a top card moves. */
  readonly carries: boolean;
  /** `host` is left out for an empty column. */
  whyNotOn(card: Card, host: Card | undefined): Refusal | undefined;
}

/** Where a top card goes when it leaves the tableau. It never comes back. */
export type Home<Refusal extends Coded> =
  /** Up in suit from the ace. */
  | { readonly kind: 'foundations' }
  /** Onto a top card that allows it. The stock is turned onto the same pile, once through, and starts it. */
  | {
      readonly kind: 'waste';
      allows(card: Card, top: Card): boolean;
      refusal(card: Card, top: Card): Refusal;
    }
  /** Out of the game, if another top card allows it. The stock deals a row when no card can go. */
  | {
      readonly kind: 'discard';
      allows(card: Card, other: Card): boolean;
      refusal(card: Card): Refusal;
    };

/** One card for each of the piles from `first` up to, but not including, `end`. */
export function row(first: number, end: number, isFaceUp: (pile: number) => boolean = () => true): Dealt[] {
  return Array.from({ length: end - first }, (_, step) => ({
    pile: first + step,
    faceUp: isFaceUp(first + step),
  }));
}

export function pileCount({ dealing }: Patience): number {
  return Math.max(...dealing.map(({ pile }) => pile)) + 1;
}

/** Counted from 1 at the left. */
export function numberInRow(figure: readonly Spot[], pile: number): number {
  return pile - figure.findIndex((spot) => spot.row === figure[pile]!.row) + 1;
}
