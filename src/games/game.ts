import type { Card } from '../cards/card.ts';
import type { Result } from '../cards/result.ts';
import type { IllegalMove, Move } from './move.ts';
import type { Pile } from './pile.ts';
import type { PositionProblem } from './position-problem.ts';
import type { Seating } from './seating.ts';

export type Status = 'playing' | 'stuck' | 'won';

/** What a session and a table need to know of a game. Positions are immutable. */
export interface Game<Rules, Position> {
  /** The moves that this game can be asked about at all. */
  readonly notation: RegExp;
  readonly seating: Seating;
  /** The points that an undo costs, beyond what the move had scored. */
  readonly undoCost?: number;
  numberedDeck(dealNumber: number, rules: Rules): Card[];
  /** `longColumns` is given only to a game whose rule book takes them. */
  deal(deck: readonly Card[], rules: Rules, longColumns?: readonly number[]): Position;
  /** The library hands this and `isWon` a view too, so they must read nothing that it lacks. */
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
