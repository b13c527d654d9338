import { advisers } from '../advice/adviser.ts';
import { GAME_IDS, type GameId, games, type Rules } from '../games/registry.ts';
import { Shelf } from '../games/shelf.ts';
import { solvers } from '../solver/registry.ts';
import { stuckSearches } from '../solver/status.ts';
import { ADVISERS, type DealList, SOLVERS, type TableParts, TABLES } from './entries.ts';

export const dealLists = new Shelf<DealList>();

export function enterTable(id: GameId, [{ game }, stuckSearch, dealList]: TableParts): void {
  games.put(id, game);
  stuckSearches.put(id, stuckSearch);
  dealLists.put(id, dealList);
}

/** Makes a game playable. A name that no game has is passed over, for the reader of that name to report. */
export async function loadGame(name: unknown): Promise<void> {
  const id = GAME_IDS.find((each) => each === name);
  if (id !== undefined) enterTable(id, await TABLES[id]());
}

export async function loadEveryGame(): Promise<void> {
  await Promise.all(GAME_IDS.map((id) => loadGame(id)));
}

export async function loadSolver({ game }: Rules): Promise<void> {
  const [{ solver }] = await Promise.all([SOLVERS[game](), loadGame(game)]);
  solvers.put(game, solver);
}

export async function loadAdviser(rules: Rules): Promise<void> {
  const [{ adviser }] = await Promise.all([ADVISERS[rules.game](rules), loadSolver(rules)]);
  advisers.put(rules.game, adviser);
}
