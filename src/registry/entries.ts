import type { Adviser } from '../advice/adviser.ts';
import type { Grade } from '../advice/grades.ts';
import * as klondikeDeals from '../games/klondike/advice/reserve.ts';
import type { Game } from '../games/game.ts';
import * as klondike from '../games/klondike/game.ts';
import type { GameId, Position, Rules } from '../games/registry.ts';
import * as klondikeStuck from '../games/klondike/solver/stuck.ts';
import type { Solver } from '../solver/registry.ts';
import type { StuckSearch } from '../solver/status.ts';

export interface DealList {
  /** Deal numbers that are proven winnable under these rules. A game without grades ignores the grade. */
  winnableDeals(rules: Rules, grade: Grade): readonly number[];
}

/** What the table needs of a game. */
export type TableParts = readonly [{ readonly game: Game<Rules, Position> }, StuckSearch, DealList];

export const TABLES: Record<GameId, () => Promise<TableParts>> = {
  // It opens first, so it comes with the page.
  klondike: async () => [klondike, klondikeStuck, klondikeDeals],
  freecell: () =>
    Promise.all([
      import('../games/freecell/game.ts'),
      import('../games/freecell/solver/stuck.ts'),
      import('../games/freecell/advice/winnable.ts'),
    ]),
  spider: () =>
    Promise.all([
      import('../games/spider/game.ts'),
      import('../games/spider/solver/stuck.ts'),
      import('../games/spider/advice/winnable.ts'),
    ]),
  pyramid: () =>
    Promise.all([
      import('../games/pyramid/game.ts'),
      import('../games/pyramid/solver/stuck.ts'),
      import('../games/pyramid/advice/winnable.ts'),
    ]),
};

// These stand apart, so that a bundler leaves them out of the page and gives them to its workers alone.
export const SOLVERS: Record<GameId, () => Promise<{ readonly solver: Solver }>> = {
  klondike: () => import('../games/klondike/solver/solver.ts'),
  freecell: () => import('../games/freecell/solver/solver.ts'),
  spider: () => import('../games/spider/solver/solver.ts'),
  pyramid: () => import('../games/pyramid/solver/solver.ts'),
};

export const ADVISERS: Record<GameId, (rules: Rules) => Promise<{ readonly adviser: Adviser }>> = {
  klondike: async (rules) => (await import('../games/klondike/advice/load-adviser.ts')).loadAdviser(rules),
  freecell: () => import('../games/freecell/advice/adviser.ts'),
  spider: () => import('../games/spider/advice/adviser.ts'),
  pyramid: () => import('../games/pyramid/advice/adviser.ts'),
};
