import type { Card } from '../cards/card.ts';
import type { Result } from '../cards/result.ts';
import type { Layout } from './layout.ts';
import type { Outline } from './outline.ts';
import type { Move } from './move.ts';
import type { Pile } from './pile.ts';
import type { Position, View } from './position.ts';
import type { Coded } from './words.ts';

/** A game's plain rules. Whatever a player, a solver or a hint proposes is played through them. */
export interface Referee<
  Of extends Position = Position,
  Seen extends View = View,
  Refusal extends Coded = Coded,
> {
  /** The moves that this game can be asked about at all. */
  readonly notation: RegExp;
  numberedDeck(dealNumber: number, rules: Of['rules']): Card[];
  /** `longColumns` is given only to a game whose rule book takes them. */
  deal(deck: readonly Card[], rules: Of['rules'], longColumns?: readonly number[]): Of;
  outline(rules: Of['rules']): Outline;
  /** For a layout that fits its outline. */
  setUp(layout: Layout, rules: Of['rules']): Of;
  /** The library hands this and `isWon` a view too, so they must read nothing that it lacks. */
  legalMoves(position: Of): Move[];
  play(position: Of, move: Move): Result<Of, Refusal>;
  isWon(position: Of): boolean;
  /** For a position that was built by hand: why no game can have it. */
  whyImpossible(position: Of): Coded | undefined;
  /** It is the only thing that a hint is given. */
  viewOf(position: Of): Seen;
  piles(position: Of): Pile[];
  /** Whether a planned move has shown something that calls for a new plan, although it had more moves. */
  interruptsPlan?(before: Of, after: Of): boolean;
}
