// All that is kept of practice is a list of tries. Two devices' lists merge by union, and the rating follows from it.
import * as v from 'valibot';
import { chanceToSolve } from '../engine/puzzles.ts';

export const TRY_VERSION = 1;
export const FIRST_RATING = 800;
/** The first results move the rating far, so that it soon finds the player. */
const PACE = { first: 160, drop: 10, least: 32 };
const LOWEST_RATING = 100;

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));

export const trySchema = v.object({
  version: v.literal(TRY_VERSION),
  /** Of the attempt's record. An attempt has one result, which is the first thing that decides it. */
  id: v.string(),
  task: v.string(),
  at: amount,
  /** Without a wrong move, and without help. */
  solved: v.boolean(),
  /** A puzzle's own. */
  rating: v.optional(amount),
});

export type Try = v.InferOutput<typeof trySchema>;

export function inOrderOfTime(tries: readonly Try[]): Try[] {
  return tries.toSorted((one, other) => one.at - other.at || (one.id < other.id ? -1 : 1));
}

/** The first try at each puzzle, with the player's rating after it. The tries are in order of time. */
export function ratedTries(
  tries: readonly Try[],
): (Try & { readonly before: number; readonly after: number })[] {
  const met = new Set<string>();
  let rating = FIRST_RATING;
  return tries.flatMap((tried) => {
    if (tried.rating === undefined || met.has(tried.task)) return [];
    const pace = Math.max(PACE.least, PACE.first - PACE.drop * met.size);
    const before = rating;
    const surprise = Number(tried.solved) - chanceToSolve(rating, tried.rating);
    rating = Math.max(LOWEST_RATING, Math.round(rating + pace * surprise));
    met.add(tried.task);
    return { ...tried, before, after: rating };
  });
}

export function ratingAfter(tries: readonly Try[]): number {
  return ratedTries(tries).at(-1)?.after ?? FIRST_RATING;
}
