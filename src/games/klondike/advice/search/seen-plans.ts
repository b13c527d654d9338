import { DRAW, type Move } from '../../../../engine/move.ts';
import type { KlondikePosition } from '../../position.ts';
import { FULL_PRUNING } from '../../solver/pruning.ts';
import { Setup } from '../../solver/setup.ts';
import { movesOf } from '../../solver/steps.ts';
import type { Thinking } from '../thinking.ts';
import { type Keeps, tidy, untilCardTurns } from '../tidy.ts';
import { BlindBoard, NOTHING, STOCK } from './blind-board.ts';
import { Planner, type PlanNode } from './planner.ts';

/** The plans that the cards in sight allow, each ending where a new card is shown. */
export class SeenPlans {
  readonly root: BlindBoard;
  /** By the network's word, the best first. */
  readonly ranked: PlanNode[];
  /** A race deals its guesses into the root's setup, so lines are written out on another. */
  readonly setup: Setup;
  readonly #position: KlondikePosition;

  constructor({ view, imagined, network, effort }: Thinking) {
    this.#position = imagined;
    this.setup = new Setup(imagined, FULL_PRUNING);
    const root = (this.root = new BlindBoard(new Setup(imagined, FULL_PRUNING)));
    root.loadSeen(view.stock.filter((card) => card === null).length);
    root.trace = [];
    root.settle();
    const planner = new Planner(root.setup, network, { keepsSteps: true });
    planner.search(root, effort.planning);
    this.ranked = planner.plans.toSorted((one, other) => other.value - one.value);
  }

  stepsOf(plan: PlanNode): number[] {
    return untilCardTurns(this.setup, [...this.root.trace!, ...stepsTo(plan)]);
  }

  movesOf(plan: PlanNode, keeps: Keeps, steps = this.stepsOf(plan)): Move[] {
    const moves = movesOf(
      this.#position,
      tidy(this.setup, steps, plan.board.awaits === NOTHING ? 'all' : keeps),
    );
    return plan.board.awaits === STOCK ? [...moves, DRAW] : moves;
  }
}

function stepsTo({ parent, steps = [] }: PlanNode): number[] {
  return parent === undefined ? [] : [...stepsTo(parent), ...steps];
}
