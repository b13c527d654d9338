// The carried Vegas balance is the sum of one stake for each deal.
import * as v from 'valibot';

/** A game only ever replaces its own stake, so nothing can be counted twice. */
export interface Stake {
  readonly id: string;
  /** What the game has added to the balance. */
  readonly points: number;
  /** The score that it had when it joined the balance, if that was after the deal. */
  readonly from?: number;
  /** When it joined, in milliseconds since 1970. */
  readonly at?: number;
}

const figure = v.pipe(v.number(), v.finite());

export const stakeSchema = v.object({
  id: v.string(),
  points: figure,
  from: v.optional(figure),
  at: v.optional(figure),
});

export function stakeAt(score: number, stake: Omit<Stake, 'points'>): Stake {
  return { ...stake, points: score - (stake.from ?? 0) };
}

/** The balance after each deal. A stake with no time of its own goes by its game's. */
export function runningBalance(stakes: Iterable<Stake>, dealtAt: ReadonlyMap<string, number>): number[] {
  const timeOf = ({ id, at }: Stake): number => at ?? dealtAt.get(id) ?? 0;
  let balance = 0;
  return [...stakes]
    .toSorted((one, other) => timeOf(one) - timeOf(other))
    .map(({ points }) => (balance += points));
}
