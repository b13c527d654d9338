// Simulated players, who see every card but look only so far ahead. How often they fail a puzzle gives its rating.
import type { Random } from '../../../cards/random.ts';
import { chanceToSolve } from '../../../engine/puzzles.ts';
import { cardsHome, hiddenCards } from '../position.ts';
import type { Spot, Step } from './maze.ts';
import { isWinnable } from './verdicts.ts';

/** Each imagines so many lines of so many steps after every step that it could take. The ratings only set the scale. */
export const PLAYERS = [
  { rating: 600, lines: 1, depth: 0 },
  { rating: 900, lines: 1, depth: 2 },
  { rating: 1200, lines: 1, depth: 4 },
  { rating: 1500, lines: 1, depth: 8 },
  { rating: 1800, lines: 2, depth: 14 },
] as const;
export const TRIES = 10;

const MOST_STEPS = 60;
/** In the units of `appealOf`. */
const WHIM = 1.5;
const REPEAT_PENALTY = 6;

export function progressOf({ position, isOut }: Spot): number {
  const { stock, waste } = position;
  return (isOut ? 100 : cardsHome(position)) - 4 * hiddenCards(position) - stock.length - waste.length;
}

/** The steps as a player would rank them this time, with whatever it `foresees` of each. */
export function ranked(spot: Spot, random: Random, foresees?: (to: Spot) => number): Step[] {
  const worthOf = (step: Step): number =>
    step.appeal + (WHIM * random.next()) / 2 ** 32 + (foresees?.(step.to) ?? 0);
  const worths = spot.steps.map((step) => ({ step, worth: worthOf(step) }));
  return worths.toSorted((one, other) => other.worth - one.worth).map(({ step }) => step);
}

function imagine(first: Spot, depth: number, random: Random): number {
  const line = [first];
  while (line.length <= depth && !line.at(-1)!.isOut) {
    const next = ranked(line.at(-1)!, random).find(({ to }) => !line.includes(to));
    if (next === undefined) break;
    line.push(next.to);
  }
  return progressOf(line.at(-1)!);
}

function solves(first: Spot, { lines, depth }: (typeof PLAYERS)[number], random: Random): boolean {
  const line = [first];
  const foresees = (to: Spot): number =>
    (depth === 0 ? 0 : Math.max(...Array.from({ length: lines }, () => imagine(to, depth, random))) / 2) -
    REPEAT_PENALTY * line.filter((each) => each === to).length;
  while (line.length < MOST_STEPS && !line.at(-1)!.isOut && isWinnable(line.at(-1)!))
    line.push(ranked(line.at(-1)!, random, foresees)[0]!.to);
  return line.at(-1)!.isOut;
}

/** For each of the players, how many of its tries succeed. */
export function solvedBy(first: Spot, random: Random): number[] {
  return PLAYERS.map(
    (player) => Array.from({ length: TRIES }, () => solves(first, player, random)).filter(Boolean).length,
  );
}

/** The rating at which the players would be expected to solve as many as they did, to the nearest ten. */
export function ratingOf(solved: readonly number[]): number {
  const total = solved.reduce((sum, count) => sum + count);
  const expectedAt = (rating: number): number =>
    PLAYERS.reduce((sum, player) => sum + TRIES * chanceToSolve(player.rating, rating), 0);
  let rating = 400;
  while (rating < 2400 && expectedAt(rating) > total) rating += 10;
  return rating;
}
