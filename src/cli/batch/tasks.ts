import type { PlayOptions } from '../../advice/advice.ts';
import type { Playout } from '../../advice/autoplay.ts';
import type { Game } from '../../engine/game.ts';
import type { Position, Rules } from '../../engine/position.ts';
import { loadGame } from '../../loading/game.ts';
import { loadAdvising, loadSolving } from '../../loading/searches.ts';
import { NODE_MEMORY_BYTES, type SolveOptions } from '../../solver/options.ts';
import type { Solution } from '../../solver/solution.ts';

/** What can be done to each deal of a batch. */
export interface Tasks {
  readonly solve: { readonly options: SolveOptions; readonly result: Solution };
  readonly play: { readonly options: PlayOptions; readonly result: Playout };
}
export type Task = keyof Tasks;

type Run<Kind extends Task> = (
  position: Position,
  options: Tasks[Kind]['options'],
  now: () => number,
) => Generator<unknown, Tasks[Kind]['result']>;

export interface Work<Kind extends Task> {
  readonly game: Game;
  readonly run: Run<Kind>;
}

const LOADERS: { readonly [Kind in Task]: (rules: Rules) => Promise<Run<Kind>> } = {
  async solve(rules) {
    const { solver } = await loadSolving(rules);
    const { searchSolution } = await import('../../solver/solution.ts');
    return (position, options, now) =>
      searchSolution(solver, position, options, { now, defaultMemoryBytes: NODE_MEMORY_BYTES });
  },
  async play(rules) {
    const game = await loadAdvising(rules);
    const { playOut } = await import('../../advice/autoplay.ts');
    return (position, options) => playOut(game, position, options);
  },
};

/** Only the code of the task in hand is loaded, to keep each command and thread quick to start. */
export async function loadWork<Kind extends Task>({
  task,
  rules,
}: {
  task: Kind;
  rules: Rules;
}): Promise<Work<Kind>> {
  const [game, run] = await Promise.all([loadGame(rules), LOADERS[task](rules)]);
  return { game, run };
}
