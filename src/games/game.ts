import type { Card, Suit } from '../cards/card.ts';
import type { Result } from '../cards/result.ts';
import type { IllegalMove, Move } from './move.ts';

export type Status = 'playing' | 'stuck' | 'won';

export interface PileCard {
  readonly card: Card;
  readonly faceUp: boolean;
  /** Whether the player may read it: face up, or any card when playing with open cards. */
  readonly known: boolean;
}

/** A pile as a table shows it, bottom card first. */
export type Pile = { readonly id: string; readonly cards: readonly PileCard[] } & (
  | {
      readonly kind: 'stock';
      readonly passesLeft: number;
      readonly canTurn: boolean;
      readonly hasBeenSeen: boolean;
    }
  | { readonly kind: 'waste'; readonly fanned: number }
  | { readonly kind: 'column'; readonly number: number }
  | { readonly kind: 'foundation'; readonly suit: Suit }
);

/** What a session and a table need to know of a game. Positions are immutable. */
export interface Game<Rules, Position> {
  numberedDeck(dealNumber: number): Card[];
  deal(deck: readonly Card[], rules: Rules): Position;
  legalMoves(position: Position): Move[];
  play(position: Position, move: Move): Result<Position, IllegalMove>;
  isWon(position: Position): boolean;
  /** What a legal move scores, before any floor. */
  points(position: Position, move: Move): number;
  piles(position: Position): Pile[];
  /** The move that a tap on this card most likely means. */
  tap(position: Position, card: Card): Result<Move, IllegalMove>;
  /** The move that puts this card on that pile. */
  drop(position: Position, card: Card, pile: Pile): Result<Move, IllegalMove>;
  /** A move to a foundation that provably cannot spoil the game. */
  safeMove(position: Position): Move | undefined;
  /** Moves that have been played through to a win, once nothing is left to find out. */
  finish(position: Position): Move[] | undefined;
  /** Whether saying "stuck" would tell the player nothing about cards they have not seen. */
  mayTellStuck(position: Position): boolean;
}
