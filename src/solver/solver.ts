import type { Move } from '../engine/move.ts';
import type { Position } from '../engine/position.ts';
import type { Referee } from '../engine/referee.ts';
import type { Budget, Decision, MostHome, Progress } from './outcome.ts';

/** A game's searches with every card known. Each yields between slices of a few milliseconds at most. */
export interface Solver<Of extends Position = Position> {
  /** `unwinnable` is a proof, and each move of a win has been checked against the rules. */
  decide(position: Of, budget: Budget): Generator<Progress, Decision>;
  /** Yields the shortest win so far. */
  shorten(position: Of, moves: readonly Move[]): Generator<Move[], Move[]>;
  /** A fast proof that no move leads anywhere, whatever the face-down cards of the columns are. */
  searchStuck?(position: Of): Generator<void, boolean>;
  /** For a game that pays for part of a win. */
  findMostHome?(position: Of, budget: Budget, shouldStop: () => boolean): Generator<Progress, MostHome>;
}

/** A game as far as it takes to solve it. */
export interface Solving extends Referee {
  readonly solver: Solver;
}
