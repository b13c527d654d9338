import type { Random } from '../../src/cards/random.ts';

export type Weights<Name extends string> = Readonly<Record<Name, number>>;

export interface Climb<Name extends string> {
  readonly start: Weights<Name>;
  /** How far a neighbour may lie in each weight in the first round. A stride of 0 holds a weight still. */
  readonly strides: Weights<Name>;
  readonly rounds: number;
  /** Gives the cost to lower in the next round. Each round may measure it on new deals. */
  readonly nextCost: () => (weights: Weights<Name>) => number;
}

const NEIGHBOUR_PAIRS = 12;
const KEPT_NEIGHBOURS = 6;
const LAST_STRIDE_SHARE = 0.3;

/**
 * Each round tries random neighbours and moves to the mean of the cheapest. A search's cost jumps with every small
 * change of a weight, so the single cheapest neighbour is mostly the luckiest.
 */
export function climb<Name extends string>(
  { start, strides, rounds, nextCost }: Climb<Name>,
  random: Random,
): Weights<Name> {
  let centre = start;
  for (let round = 0; round < rounds; round++) {
    const share = 1 - ((1 - LAST_STRIDE_SHARE) * round) / rounds;
    const costOf = nextCost();
    const reach = mapWeights(strides, (stride) => stride * share);
    const cheapest = neighboursOf(centre, reach, random)
      .map((weights) => ({ weights, cost: costOf(rounded(weights)) }))
      .toSorted((one, other) => one.cost - other.cost)
      .slice(0, KEPT_NEIGHBOURS);
    centre = mapWeights(
      centre,
      (_, name) => cheapest.reduce((sum, { weights }) => sum + weights[name], 0) / KEPT_NEIGHBOURS,
    );
  }
  return rounded(centre);
}

export function mapWeights<Name extends string>(
  weights: Weights<Name>,
  change: (weight: number, name: Name) => number,
): Weights<Name> {
  const names = Object.keys(weights) as Name[];
  return Object.fromEntries(names.map((name) => [name, change(weights[name], name)])) as Weights<Name>;
}

/** In opposite pairs, so that they lean no way by chance. */
function neighboursOf<Name extends string>(
  centre: Weights<Name>,
  reach: Weights<Name>,
  random: Random,
): Weights<Name>[] {
  return Array.from({ length: NEIGHBOUR_PAIRS }).flatMap(() => {
    const shift = mapWeights(reach, (most) => most * (random.next() / 2 ** 31 - 1));
    return [1, -1].map((sign) => mapWeights(centre, (weight, name) => weight + sign * shift[name]));
  });
}

/** The solvers count in 32-bit whole numbers. */
function rounded<Name extends string>(weights: Weights<Name>): Weights<Name> {
  return mapWeights(weights, (weight) => Math.round(weight) | 0);
}
