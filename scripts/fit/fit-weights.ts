import { Random } from '../../src/cards/random.ts';
import { grouped } from '../../src/cli/figures.ts';
import { climb, type Weights } from './climb.ts';
import { comparison, meanOf } from './comparison.ts';
import type { ClimbFlags } from './flags.ts';
import { withValues } from './with-values.ts';

/** Lower is better. */
export interface Measure<Deal> {
  readonly name: string;
  readonly of: (deal: Deal) => number;
}

export interface WeightFit<Name extends string, Deal> {
  /** The solver's own table, which the measures must read. */
  readonly table: Weights<Name>;
  readonly neutral: Weights<Name>;
  readonly strides: Weights<Name>;
  /** Gives nothing for a deal that these weights are not meant for. */
  readonly dealOf: (number: number) => Deal | undefined;
  /** What the climb lowers. */
  readonly cost: Measure<Deal>;
  /** What the weights do in the whole solver, which is too slow or too noisy to climb on. */
  readonly inUse: Measure<Deal>;
  /** The source text before and after the weights. */
  readonly frame: readonly [string, string];
}

/** Far above the deals of the benchmarks and the tests. */
const FIRST_FITTING_DEAL = 800_000_000;
/** Below the fitting deals, so that no long climb can run into them. */
const FIRST_HELD_OUT_DEAL = 700_000_000;

/** Climbs, prints the weights, and compares them with the committed ones. It writes no file. */
export function fitWeights<Name extends string, Deal>(fit: WeightFit<Name, Deal>, flags: ClimbFlags): void {
  const { table, strides, cost, frame } = fit;
  const measured = (measure: Measure<Deal>, deals: readonly Deal[], weights: Weights<Name>): number[] =>
    withValues(table, weights, () => deals.map(measure.of));

  const takeDeals = dealer(fit.dealOf, FIRST_FITTING_DEAL);
  const nextCost = (): ((weights: Weights<Name>) => number) => {
    const deals = takeDeals(flags.deals);
    return (weights) => meanOf(measured(cost, deals, weights));
  };
  const start = flags.start === 'neutral' ? fit.neutral : { ...table };
  const fitted = climb({ start, strides, rounds: flags.rounds, nextCost }, new Random(flags.seed));
  const lines = Object.keys(table).map((name) => `  ${name}: ${fitted[name as Name]},`);
  console.log([frame[0], ...lines, frame[1]].join('\n'));

  const heldOut = dealer(fit.dealOf, FIRST_HELD_OUT_DEAL)(flags.heldOut);
  console.log(`Means of ${grouped(heldOut.length)} held-out deals, from ${grouped(FIRST_HELD_OUT_DEAL)} on:`);
  for (const measure of [cost, fit.inUse]) {
    const figures = comparison(measured(measure, heldOut, fitted), heldOut.map(measure.of), 2);
    console.log(`  ${measure.name}: ${figures}`);
  }
}

/** Each call gives the next so many deals that suit. */
function dealer<Deal>(
  dealOf: (number: number) => Deal | undefined,
  first: number,
): (count: number) => Deal[] {
  let number = first;
  return (count) => {
    const deals: Deal[] = [];
    while (deals.length < count) {
      const deal = dealOf(number++);
      if (deal !== undefined) deals.push(deal);
    }
    return deals;
  };
}
