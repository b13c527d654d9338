// These stand apart from `loadGame`, so that a bundler leaves them out of the page and gives them to its workers.
import type { Adviser, Advising } from '../advice/adviser.ts';
import type { Rules } from '../engine/position.ts';
import type { Referee } from '../engine/referee.ts';
import type { Solver, Solving } from '../solver/solver.ts';

export async function loadSolving({ game }: Rules): Promise<Solving> {
  const [{ referee }, { solver }] = (await Promise.all([
    import(`../games/${game}/referee.ts`),
    import(`../games/${game}/solver/solver.ts`),
  ])) as [{ referee: Referee }, { solver: Solver }];
  return { ...referee, solver };
}

/** It advises under these rules. Others may need weights that have not been fetched. */
export async function loadAdvising(rules: Rules): Promise<Advising> {
  const [solving, { adviser }] = (await Promise.all([
    loadSolving(rules),
    import(`../games/${rules.game}/advice/adviser.ts`),
  ])) as [Solving, { adviser: Adviser }];
  await adviser.prepare?.(rules);
  return { ...solving, adviser };
}
