// The library answers at once, so it cannot wait for a game to load.
import { type Adviser, advisers } from '../advice/adviser.ts';
import { adviser as freecellAdviser } from '../games/freecell/advice/adviser.ts';
import * as freecellDeals from '../games/freecell/advice/winnable.ts';
import { adviserWith } from '../games/klondike/advice/adviser.ts';
import { networkFor } from '../games/klondike/advice/networks.ts';
import * as klondikeDeals from '../games/klondike/advice/reserve.ts';
import { adviser as pyramidAdviser } from '../games/pyramid/advice/adviser.ts';
import * as pyramidDeals from '../games/pyramid/advice/winnable.ts';
import { adviser as spiderAdviser } from '../games/spider/advice/adviser.ts';
import * as spiderDeals from '../games/spider/advice/winnable.ts';
import * as freecell from '../games/freecell/game.ts';
import * as klondike from '../games/klondike/game.ts';
import * as pyramid from '../games/pyramid/game.ts';
import * as spider from '../games/spider/game.ts';
import { GAME_IDS, type GameId } from '../games/registry.ts';
import { solver as freecellSolver } from '../games/freecell/solver/solver.ts';
import * as freecellStuck from '../games/freecell/solver/stuck.ts';
import { solver as klondikeSolver } from '../games/klondike/solver/solver.ts';
import * as klondikeStuck from '../games/klondike/solver/stuck.ts';
import { solver as pyramidSolver } from '../games/pyramid/solver/solver.ts';
import * as pyramidStuck from '../games/pyramid/solver/stuck.ts';
import { solver as spiderSolver } from '../games/spider/solver/solver.ts';
import * as spiderStuck from '../games/spider/solver/stuck.ts';
import { type Solver, solvers } from '../solver/registry.ts';
import type { TableParts } from './entries.ts';
import { enterTable } from './load.ts';

const PARTS: Record<GameId, readonly [TableParts, Solver, Adviser]> = {
  klondike: [[klondike, klondikeStuck, klondikeDeals], klondikeSolver, adviserWith(networkFor)],
  freecell: [[freecell, freecellStuck, freecellDeals], freecellSolver, freecellAdviser],
  spider: [[spider, spiderStuck, spiderDeals], spiderSolver, spiderAdviser],
  pyramid: [[pyramid, pyramidStuck, pyramidDeals], pyramidSolver, pyramidAdviser],
};

export function enterEveryGame(): void {
  for (const id of GAME_IDS) {
    const [table, solver, adviser] = PARTS[id];
    enterTable(id, table);
    solvers.put(id, solver);
    advisers.put(id, adviser);
  }
}
