import { DRAW, type Move } from '../../../engine/move.ts';
import { FULL_PRUNING } from '../solver/pruning.ts';
import { Setup } from '../solver/setup.ts';
import { movesOf } from '../solver/steps.ts';
import { BlindBoard, NOTHING, STOCK } from './search/blind-board.ts';
import { Planner, type PlanNode } from './search/planner.ts';
import { race } from './search/race.ts';
import type { Choice, Thinking } from './thinking.ts';
import { type Keeps, tidy, untilCardTurns } from './tidy.ts';

/** Enough to leave a few different first steps. */
const MOST_LINES = 12;

/** Chooses among the lines that end where a new card is shown. There are none if no card can be. */
export function* chooseBlind(thinking: Thinking, wantsOthers: boolean): Generator<void, Choice> {
  const { view, imagined, network, effort, random } = thinking;
  const setup = new Setup(imagined, FULL_PRUNING);
  const root = new BlindBoard(setup);
  root.loadSeen(view.stock.filter((card) => card === null).length);
  root.trace = [];
  root.settle();
  const planner = new Planner(setup, network, { keepsSteps: true });
  planner.search(root, effort.planning);
  if (planner.plans.length === 0) return { lines: [], win: 0 };

  // The race deals its guesses into the setup, so the lines are written out on a fresh one.
  const { ranking, win } = yield* race(root, planner.plans, network, effort.race, random);
  const fresh = new Setup(imagined, FULL_PRUNING);
  const lineOf = (plan: PlanNode, keeps: Keeps): Move[] => {
    const steps = untilCardTurns(fresh, [...root.trace!, ...stepsTo(plan)]);
    const moves = movesOf(imagined, tidy(fresh, steps, plan.board.awaits === NOTHING ? 'all' : keeps));
    return plan.board.awaits === STOCK ? [...moves, DRAW] : moves;
  };
  const others = wantsOthers ? ranking.slice(0, MOST_LINES) : [];
  return { lines: [lineOf(ranking[0]!, 'safe'), ...others.map((plan) => lineOf(plan, 'none'))], win };
}

function stepsTo({ parent, steps = [] }: PlanNode): number[] {
  return parent === undefined ? [] : [...stepsTo(parent), ...steps];
}
