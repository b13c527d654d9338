// These stand apart from `loadGame`, so that a bundler leaves them out of the page and gives them to its workers.
import type { Adviser, Advising } from '../advice/adviser.ts';
import type { Rules } from '../engine/position.ts';
import type { PuzzleMaker } from '../engine/puzzles.ts';
import type { Referee } from '../engine/referee.ts';
import { bookOf } from '../games/books.ts';
import type { Solver, Solving } from '../solver/solver.ts';
import { loadPatience, loadTactics } from './kit.ts';

export async function loadSolving({ game }: Rules): Promise<Solving> {
  if (bookOf({ game }).isFromKit) return loadFromKit(game);
  const [{ referee }, { solver }] = (await Promise.all([
    import(`../games/${game}/referee.ts`),
    import(`../games/${game}/solver/solver.ts`),
  ])) as [{ referee: Referee }, { solver: Solver }];
  return { ...referee, solver };
}

/** It advises under these rules. Others may need weights that have not been fetched. */
export async function loadAdvising(rules: Rules): Promise<Advising> {
  if (bookOf(rules).isFromKit) return loadFromKit(rules.game);
  const [solving, { adviser }] = (await Promise.all([
    loadSolving(rules),
    import(`../games/${rules.game}/advice/adviser.ts`),
  ])) as [Solving, { adviser: Adviser }];
  await adviser.prepare?.(rules);
  return { ...solving, adviser };
}

/** For a game that has puzzles. */
export async function loadPuzzleMaker({ game }: Rules): Promise<PuzzleMaker> {
  return ((await import(`../games/${game}/puzzles/maker.ts`)) as { maker: PuzzleMaker }).maker;
}

async function loadFromKit(game: string): Promise<Advising> {
  const [patience, tactics, { refereeOf }, { searchesOf }] = await Promise.all([
    loadPatience(game),
    loadTactics(game),
    import('../kit/referee.ts'),
    import('../kit/searches.ts'),
  ]);
  return { ...refereeOf(patience), ...searchesOf(patience, tactics) };
}
