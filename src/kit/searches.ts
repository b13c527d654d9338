import type { Adviser } from '../advice/adviser.ts';
import type { Rules } from '../engine/position.ts';
import type { Solver } from '../solver/solver.ts';
import { adviserOf } from './advice/adviser.ts';
import type { Patience } from './patience.ts';
import type { KitPosition, KitView } from './position.ts';
import { solverOf } from './search/solver.ts';
import type { Tactics } from './search/tactics.ts';

export interface Searches<Own extends Rules = Rules> {
  readonly solver: Solver<KitPosition<Own>>;
  readonly adviser: Adviser<KitPosition<Own>, KitView<Own>>;
}

export function searchesOf(patience: Patience, tactics: Tactics): Searches {
  const solver = solverOf(patience, tactics);
  return { solver, adviser: adviserOf(patience, tactics, solver) };
}
