import type { Network } from '../../../../advice/network/network.ts';
import { meanOf } from '../../../../advice/ranking.ts';
import type { Random } from '../../../../cards/random.ts';
import { BlindBoard } from './blind-board.ts';
import { Guesses } from './guesses.ts';
import { Planner, type PlanNode } from './planner.ts';
import { Sequel } from './sequel.ts';

export interface Heat {
  /** How many plans may enter, and how far behind the leader they may be. */
  readonly runners: number;
  readonly margin: number;
  /** The cards shown in each trial before the network's estimate is taken. */
  readonly reveals: number;
  /** In a round, each unseen card is shown first once. */
  readonly rounds: number;
}

export type Heats = readonly [Heat, ...Heat[]];

/** A plan with what it is worth after the race. */
export interface Standing {
  readonly plan: PlanNode;
  win: number;
  value: number;
  hasRun: boolean;
}

interface Runner extends Standing {
  readonly sequel: Sequel;
  /** In the last heat that it ran. */
  trials: Sequel[];
}

const FEWEST_TRIALS = 8;
/** Plans whose trials go apart by less are not worth telling apart. */
const INDIFFERENCE = 0.01;

/**
 * Tries the first of the plans on the same guesses at the unseen cards, fewer of them and further in each heat. A trial
 * plays on blind, so unlike a solved sample it gives no credit for knowing what the player will not know. The winner
 * comes first.
 */
export function* race(
  root: BlindBoard,
  plans: readonly PlanNode[],
  network: Network,
  heats: Heats,
  random: Random,
): Generator<void, Standing[]> {
  const all = plans.map((plan): Runner => {
    const { win, value, board } = plan;
    return { plan, win, value, hasRun: false, sequel: new Sequel(plan, board), trials: [] };
  });
  if (plans[0]!.board.isAsGoodAsWon) return all;
  const [planner, board] = [new Planner(root.setup, network), new BlindBoard(root.setup)];
  const guesses = new Guesses(root, random);
  let [field, out, evidence] = [all, new Array<Runner>(), 0];

  for (const heat of heats) {
    const entered = field.filter((runner) => mayOvertake(runner, field[0]!, heat)).slice(0, heat.runners);
    if (entered.length < 2) break;
    out = [...field.filter((runner) => !entered.includes(runner)), ...out];
    for (const runner of entered) runner.trials = [];
    const trials = heat.rounds * guesses.roundLength * Math.ceil(FEWEST_TRIALS / guesses.roundLength);
    for (let trial = 0; trial < trials; trial++) {
      guesses.dealNext();
      for (const runner of entered)
        runner.trials.push(runner.sequel.after(heat.reveals, guesses, planner, board));
      yield;
    }
    // The further a trial goes, the less of the network's error is left in it.
    const weight = heat.rounds * heat.reveals ** 2;
    evidence += weight;
    learn(entered, out, weight / evidence);
    field = entered.toSorted((one, other) => other.value - one.value);
  }
  return [...field, ...out];
}

/** Moves each runner a share of the way to its trials' mean, and those that are out as far as the runners moved. */
function learn(runners: readonly Runner[], out: readonly Runner[], share: number): void {
  for (const measure of ['win', 'value'] as const) {
    const steps = runners.map(
      (runner) => share * (meanOf(runner.trials.map((trial) => trial[measure])) - runner[measure]),
    );
    const meanStep = meanOf(steps);
    for (const [index, runner] of runners.entries()) runner[measure] += steps[index]!;
    for (const runner of out) runner[measure] += meanStep;
  }
  for (const runner of runners) runner.hasRun = true;
}

/** Two plans whose trials go alike will go on doing so, and the gap between them stands. */
function mayOvertake(runner: Runner, leader: Runner, { margin }: Heat): boolean {
  const gap = leader.value - runner.value;
  if (gap >= margin) return false;
  if (runner === leader || !runner.hasRun) return true;
  const squares = runner.trials.map(({ value }, trial) => (leader.trials[trial]!.value - value - gap) ** 2);
  return gap + INDIFFERENCE < Math.sqrt(meanOf(squares));
}
