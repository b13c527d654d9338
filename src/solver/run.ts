import type { Position } from '../engine/position.ts';
import type { AsyncSolveOptions, SolveOptions } from './options.ts';
import { withoutPauses } from './slices.ts';
import { type Host, searchSolution, type Solution } from './solution.ts';
import type { Solver } from './solver.ts';

export interface PausingHost extends Host {
  /** Lets everything else that is waiting on this thread have a turn. */
  readonly pause: () => Promise<void>;
}

/** An abort can only be heard in a pause. This leaves room for one long slice within 20 ms. */
const MS_BETWEEN_PAUSES = 4;

export function runToEnd(solver: Solver, position: Position, options: SolveOptions, host: Host): Solution {
  return withoutPauses(searchSolution(solver, position, options, host));
}

export async function runWithPauses(
  solver: Solver,
  position: Position,
  options: AsyncSolveOptions,
  host: PausingHost,
): Promise<Solution> {
  const search = searchSolution(solver, position, options, host);
  let resumedAt = host.now();
  for (;;) {
    const { done, value } = search.next();
    if (done) return value;
    if (host.now() - resumedAt < MS_BETWEEN_PAUSES) continue;
    options.onProgress?.(value);
    await host.pause();
    resumedAt = host.now();
  }
}
