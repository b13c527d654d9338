import type { Move } from '../games/move.ts';
import type { GameId, Position } from '../games/registry.ts';
import { decide, findMostHome } from './klondike/decide.ts';
import { shorten } from './klondike/shorten.ts';
import type { Budget, Decision, MostHome, Progress } from './outcome.ts';

/** The searches that a game must have. Each yields between slices of a few milliseconds at most. */
export interface Solver {
  decide(position: Position, budget: Budget): Generator<Progress, Decision>;
  findMostHome(position: Position, budget: Budget, shouldStop: () => boolean): Generator<Progress, MostHome>;
  /** Yields the shortest win so far. */
  shorten(position: Position, moves: readonly Move[]): Generator<Move[], Move[]>;
}

const SOLVERS: Record<GameId, Solver> = {
  klondike: {
    decide,
    findMostHome: (position, budget, shouldStop) => findMostHome(position, budget, undefined, shouldStop),
    shorten,
  },
};

export function solverOf({ rules }: Position): Solver {
  return SOLVERS[rules.game];
}
