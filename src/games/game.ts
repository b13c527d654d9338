import type { Card, Suit } from '../cards/card.ts';
import { checkDeck } from '../cards/deck.ts';
import type { Result } from '../cards/result.ts';
import type { LayoutProblem } from './klondike/layout.ts';
import type { IllegalMove, Move } from './move.ts';
import type { Seating } from './seating.ts';

export type Status = 'playing' | 'stuck' | 'won';

export type PositionProblem = LayoutProblem | { readonly code: 'misshapen'; readonly part: string };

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
      /** Left out where the stock deals a row onto the columns, and is never turned over. */
      readonly passesLeft?: number;
      readonly hasBeenSeen: boolean;
    }
  /** The stock's top card, where that lies face up and in play. */
  | { readonly kind: 'hand' }
  | { readonly kind: 'waste'; readonly fanned: number }
  | { readonly kind: 'column'; readonly number: number; readonly takesOnlyKings?: true }
  | { readonly kind: 'cell'; readonly number: number }
  /** A place for one card in a figure. The row is counted from 1 at the top. */
  | { readonly kind: 'spot'; readonly row: number; readonly number: number; readonly isCovered: boolean }
  | { readonly kind: 'foundation'; readonly suit: Suit }
  /** Cards that have left the game. Where they leave in sets, each set shows its top card. */
  | { readonly kind: 'discard'; readonly setSize?: number }
);

/** What a session and a table need to know of a game. Positions are immutable. */
export interface Game<Rules, Position> {
  /** The moves that this game can be asked about at all. */
  readonly notation: RegExp;
  readonly seating: Seating;
  /** The points that an undo costs, beyond what the move had scored. */
  readonly undoCost?: number;
  numberedDeck(dealNumber: number, rules: Rules): Card[];
  deal(deck: readonly Card[], rules: Rules): Position;
  legalMoves(position: Position): Move[];
  play(position: Position, move: Move): Result<Position, IllegalMove>;
  isWon(position: Position): boolean;
  /** For a position that was built by hand: why no game can have it. */
  whyImpossible(position: Position): PositionProblem | undefined;
  /** All that a player with a perfect memory knows. It is the only thing that a hint is given. */
  viewOf(position: Position): { readonly rules: Rules };
  piles(position: Position): Pile[];
  /** For a legal move of a card: that card's key, and the id of the pile that the player takes it to. */
  locate(position: Position, move: Move): { readonly key: string; readonly to: string };
  /** The move that a tap on this card most likely means. */
  tap(position: Position, key: string): Result<Move, IllegalMove>;
  /** The move that puts this card on that pile. */
  drop(position: Position, key: string, pile: Pile): Result<Move, IllegalMove>;
  /** Moves that have been played through to a win, once nothing is left to find out. */
  finish?(position: Position): Move[] | undefined;
  /** A move to a foundation that provably cannot spoil the game. */
  safeMove?(position: Position): Move | undefined;
  /** What a legal move scores, before any floor. A game that can be timed needs it. */
  points?(position: Position, move: Move): number;
  /** Whether saying "stuck" could give away cards that the player has not seen. */
  hidesStuck?(position: Position): boolean;
  /** Whether a planned move has shown something that calls for a new plan, although it had more moves. */
  interruptsPlan?(before: Position, after: Position): boolean;
}

export function isHome({ kind }: Pile): boolean {
  return kind === 'foundation' || kind === 'discard';
}

export function cardsHomeOn(piles: readonly Pile[]): number {
  return piles.filter(isHome).reduce((sum, { cards }) => sum + cards.length, 0);
}

export function cardsProblem(piles: readonly Pile[], whole?: readonly Card[]): PositionProblem | undefined {
  const deck = checkDeck(
    piles.flatMap(({ cards }) => cards.map(({ card }) => card)),
    whole,
  );
  return deck.ok ? undefined : deck.error;
}
