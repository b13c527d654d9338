import type { Card } from '../cards/card.ts';
import type { Saying } from './lessons.ts';
import type { Move } from './move.ts';
import type { Position } from './position.ts';
import type { Coded, InEachLanguage } from './words.ts';

/** A position with every card on show, where a tempting move loses and another wins. */
export interface Puzzle {
  readonly position: Position;
  readonly trap: Move;
  /** What the trap goes against: one of the coach's `causes`, or `look-ahead`. */
  readonly theme: string;
  readonly rating: number;
}

export interface MinedPuzzle extends Puzzle {
  /** The deal's number, and the moves that lead from it to the position. */
  readonly deal: number;
  readonly moves: Move[];
  /** From the position to the win. */
  readonly solution: Move[];
}

/** Why a position is lost. The first of the cards is the one that is stuck, and the others are those it waits for. */
export interface Obstacle extends Coded {
  readonly cards: readonly Card[];
}

/** The searches behind a game's puzzles. */
export interface PuzzleMaker<Of extends Position = Position> {
  /** Most deals hold none. One number and one set of rules always give the same. */
  puzzleIn(deal: number, rules: Of['rules']): MinedPuzzle | undefined;
  /** For the position `now`, which has been lost since `move` was made in `before`. A few cards cannot always tell it. */
  obstacleAfter(before: Of, move: Move, now: Of): Generator<void, Obstacle | undefined>;
}

/** The puzzles that come with a game. */
export interface PuzzleShelf {
  /** Each has a list, whose order never changes. */
  readonly presets: readonly [string, ...string[]];
  list(preset: string): Promise<readonly Puzzle[]>;
  readonly words: InEachLanguage<PuzzleWords>;
}

export interface PuzzleWords {
  /** In the order that they are offered in. */
  readonly themes: Readonly<Record<string, string>>;
  explain(obstacle: Obstacle): Saying;
}

/** Elo's curve: 400 points stand for odds of ten to one. */
export function chanceToSolve(playersRating: number, puzzlesRating: number): number {
  return 1 / (1 + 10 ** ((puzzlesRating - playersRating) / 400));
}
