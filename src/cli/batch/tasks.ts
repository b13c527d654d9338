import type { PlayOptions } from '../../advice/advice.ts';
import type { Playout } from '../../advice/autoplay.ts';
import type { Position, Rules } from '../../games/registry.ts';
import { loadAdviser, loadSolver } from '../../registry/load.ts';
import { NODE_MEMORY_BYTES, type SolveOptions } from '../../solver/options.ts';
import type { Solution } from '../../solver/solution.ts';

/** What can be done to each deal of a batch. */
export interface Tasks {
  readonly solve: { readonly options: SolveOptions; readonly result: Solution };
  readonly play: { readonly options: PlayOptions; readonly result: Playout };
}
export type Task = keyof Tasks;

export type Work<Kind extends Task> = (
  position: Position,
  options: Tasks[Kind]['options'],
  now: () => number,
) => Generator<unknown, Tasks[Kind]['result']>;

const LOADERS: { readonly [Kind in Task]: (rules: Rules) => Promise<Work<Kind>> } = {
  async solve(rules) {
    await loadSolver(rules);
    const { searchSolution } = await import('../../solver/solution.ts');
    return (position, options, now) =>
      searchSolution(position, options, { now, defaultMemoryBytes: NODE_MEMORY_BYTES });
  },
  async play(rules) {
    await loadAdviser(rules);
    const { playOut } = await import('../../advice/autoplay.ts');
    return (position, options) => playOut(position, options);
  },
};

/** Only the code of the task in hand is loaded, to keep each command and thread quick to start. */
export function loadWork<Kind extends Task>({
  task,
  rules,
}: {
  task: Kind;
  rules: Rules;
}): Promise<Work<Kind>> {
  return LOADERS[task](rules);
}
