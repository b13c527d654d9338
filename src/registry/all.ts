// The library answers at once, so it cannot wait for a game to load.
import { type Adviser, advisers } from '../advice/adviser.ts';
import { adviser as freecellAdviser } from '../advice/freecell/adviser.ts';
import * as freecellDeals from '../advice/freecell/winnable.ts';
import { adviserWith } from '../advice/klondike/adviser.ts';
import { networkFor } from '../advice/klondike/networks.ts';
import * as klondikeDeals from '../advice/klondike/reserve.ts';
import { adviser as pyramidAdviser } from '../advice/pyramid/adviser.ts';
import * as pyramidDeals from '../advice/pyramid/winnable.ts';
import { adviser as spiderAdviser } from '../advice/spider/adviser.ts';
import * as spiderDeals from '../advice/spider/winnable.ts';
import * as freecell from '../games/freecell/game.ts';
import * as klondike from '../games/klondike/game.ts';
import * as pyramid from '../games/pyramid/game.ts';
import * as spider from '../games/spider/game.ts';
import { GAME_IDS, type GameId } from '../games/registry.ts';
import { solver as freecellSolver } from '../solver/freecell/solver.ts';
import * as freecellStuck from '../solver/freecell/stuck.ts';
import { solver as klondikeSolver } from '../solver/klondike/solver.ts';
import * as klondikeStuck from '../solver/klondike/stuck.ts';
import { solver as pyramidSolver } from '../solver/pyramid/solver.ts';
import * as pyramidStuck from '../solver/pyramid/stuck.ts';
import { solver as spiderSolver } from '../solver/spider/solver.ts';
import * as spiderStuck from '../solver/spider/stuck.ts';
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
