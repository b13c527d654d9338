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

/** A game's code, in the three portions that it is loaded in. */
interface Entry {
  table(): Promise<TableParts>;
  solver(): Promise<{ readonly solver: Solver }>;
  adviser(rules: Rules): Promise<{ readonly adviser: Adviser }>;
}

export const ENTRIES: Record<GameId, Entry> = {
  klondike: {
    // It opens first, so it comes with the page.
    table: async () => [klondike, klondikeStuck, klondikeDeals],
    solver: () => import('../solver/klondike/solver.ts'),
    adviser: async (rules) => (await import('../advice/klondike/load-adviser.ts')).loadAdviser(rules),
  },
  freecell: {
    table: () =>
      Promise.all([
        import('../games/freecell/game.ts'),
        import('../solver/freecell/stuck.ts'),
        import('../advice/freecell/winnable.ts'),
      ]),
    solver: () => import('../solver/freecell/solver.ts'),
    adviser: () => import('../advice/freecell/adviser.ts'),
  },
  spider: {
    table: () =>
      Promise.all([
        import('../games/spider/game.ts'),
        import('../solver/spider/stuck.ts'),
        import('../advice/spider/winnable.ts'),
      ]),
    solver: () => import('../solver/spider/solver.ts'),
    adviser: () => import('../advice/spider/adviser.ts'),
  },
  pyramid: {
    table: () =>
      Promise.all([
        import('../games/pyramid/game.ts'),
        import('../solver/pyramid/stuck.ts'),
        import('../advice/pyramid/winnable.ts'),
      ]),
    solver: () => import('../solver/pyramid/solver.ts'),
    adviser: () => import('../advice/pyramid/adviser.ts'),
  },
};
