import type { Adviser } from '../advice/adviser.ts';
import type { Grade } from '../advice/grades.ts';
import * as klondikeDeals from '../advice/klondike/reserve.ts';
import type { Game } from '../games/game.ts';
import * as klondike from '../games/klondike/game.ts';
import type { GameId, Position, Rules } from '../games/registry.ts';
import * as klondikeStuck from '../solver/klondike/stuck.ts';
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
      import('../solver/freecell/stuck.ts'),
      import('../advice/freecell/winnable.ts'),
    ]),
  spider: () =>
    Promise.all([
      import('../games/spider/game.ts'),
      import('../solver/spider/stuck.ts'),
      import('../advice/spider/winnable.ts'),
    ]),
  pyramid: () =>
    Promise.all([
      import('../games/pyramid/game.ts'),
      import('../solver/pyramid/stuck.ts'),
      import('../advice/pyramid/winnable.ts'),
    ]),
};

// These stand apart, so that a bundler leaves them out of the page and gives them to its workers alone.
export const SOLVERS: Record<GameId, () => Promise<{ readonly solver: Solver }>> = {
  klondike: () => import('../solver/klondike/solver.ts'),
  freecell: () => import('../solver/freecell/solver.ts'),
  spider: () => import('../solver/spider/solver.ts'),
  pyramid: () => import('../solver/pyramid/solver.ts'),
};

export const ADVISERS: Record<GameId, (rules: Rules) => Promise<{ readonly adviser: Adviser }>> = {
  klondike: async (rules) => (await import('../advice/klondike/load-adviser.ts')).loadAdviser(rules),
  freecell: () => import('../advice/freecell/adviser.ts'),
  spider: () => import('../advice/spider/adviser.ts'),
  pyramid: () => import('../advice/pyramid/adviser.ts'),
};
