import { meanOf } from '../../../../advice/ranking.ts';
import type { Random } from '../../../../cards/random.ts';
import type { Network } from '../../../../advice/network/network.ts';
import { BlindBoard } from './blind-board.ts';
import { Guesses } from './guesses.ts';
import { Planner, type PlanningEffort, type PlanNode, type Worth } from './planner.ts';

export interface RaceEffort {
  /** How many plans may enter, and how far behind the best the network may rate them. */
  readonly runners: number;
  readonly margin: number;
  /** The cards shown in each trial before the network's estimate is taken. */
  readonly reveals: number;
  /** Boards judged, after which no new round begins. */
  readonly work: number;
  /** A plan leaves once it is so many standard errors behind. */
  readonly confidence: number;
}

/** A plan with what it is worth after the race. */
export interface Standing {
  readonly plan: PlanNode;
  readonly win: number;
  readonly value: number;
}

interface Runner {
  readonly plan: PlanNode;
  readonly values: number[];
  readonly wins: number[];
  total: number;
}

export const TRIAL_PLANNING: PlanningEffort = { expansions: 6, mostExpansions: 40 };
const FEWEST_TRIALS = 8;
/** Plans that differ by less are not worth telling apart. */
const INDIFFERENCE = 0.001;

/**
 * Tries the first of the plans on the same guesses at the unseen cards, and drops each as it falls clearly behind. A trial
 * plays on blind, so unlike a solved sample it gives no credit for knowing what the player will not know.
 */
export function* race(
  root: BlindBoard,
  ranked: readonly PlanNode[],
  network: Network,
  effort: RaceEffort,
  random: Random,
): Generator<void, Standing[]> {
  let runners = ranked
    .slice(0, ranked[0]!.board.isAsGoodAsWon ? 1 : effort.runners)
    .filter(({ value }) => value > ranked[0]!.value - effort.margin)
    .map((plan): Runner => ({ plan, values: [], wins: [], total: 0 }));
  const dropped: Runner[] = [];
  const planner = new Planner(root.setup, network);
  const board = new BlindBoard(root.setup);
  const guesses = new Guesses(root, random);
  const trials = guesses.roundLength * Math.ceil(FEWEST_TRIALS / guesses.roundLength);

  for (let rounds = 0; runners.length > 1 && planner.work + rounds * trials < effort.work; rounds++) {
    for (let trial = 0; trial < trials; trial++) {
      guesses.dealNext();
      for (const runner of runners) {
        const { value, win } = playOn(runner.plan, planner, board, effort.reveals);
        runner.values.push(value);
        runner.total += value;
        runner.wins.push(win);
      }
      yield;
    }
    const [leader, ...others] = runners.toSorted((one, other) => other.total - one.total);
    runners = [leader!, ...others.filter((runner) => mayOvertake(runner, leader!, effort.confidence))];
    dropped.unshift(...others.filter((runner) => !runners.includes(runner)));
  }
  return standingsOf([...runners, ...dropped], ranked);
}

/** The winner first. A plan that did not run keeps the network's word, moved as far as the race moved the others. */
function standingsOf(runners: readonly Runner[], plans: readonly PlanNode[]): Standing[] {
  const winner = runners[0]!;
  if (winner.values.length === 0) return plans.map((plan) => ({ plan, win: plan.win, value: plan.value }));
  const levelOf = (own: number[], winners: number[]): number =>
    meanOf(winners) - meanOf(own.map((each, trial) => winners[trial]! - each));
  const ran = runners.map(({ plan, wins, values }) => ({
    plan,
    win: levelOf(wins, winner.wins),
    value: levelOf(values, winner.values),
  }));
  const winShift = meanOf(ran.map(({ plan, win }) => win - plan.win));
  const valueShift = meanOf(ran.map(({ plan, value }) => value - plan.value));
  const rest = plans.filter((plan) => !runners.some((runner) => runner.plan === plan));
  return [
    ...ran,
    ...rest.map((plan) => ({ plan, win: plan.win + winShift, value: plan.value + valueShift })),
  ];
}

export function playOn(plan: PlanNode, planner: Planner, board: BlindBoard, reveals: number): Worth {
  board.copy(plan.board);
  for (let shown = 1; ; shown++) {
    board.reveal();
    planner.search(board, TRIAL_PLANNING);
    const { bestPlan } = planner;
    if (shown === reveals || bestPlan === undefined || planner.hasWon) return planner.best;
    board.copy(bestPlan.board);
  }
}

function mayOvertake(runner: Runner, leader: Runner, confidence: number): boolean {
  const trials = runner.values.length;
  const gap = (leader.total - runner.total) / trials;
  const squares = runner.values.reduce(
    (sum, value, trial) => sum + (leader.values[trial]! - value - gap) ** 2,
    0,
  );
  return gap + INDIFFERENCE < (confidence * Math.sqrt(squares)) / trials;
}
