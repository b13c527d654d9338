import type { Move } from '../engine/move.ts';

export interface RankedMove {
  readonly move: Move;
  /** From 0 to 1, for the blind player playing on after the move. */
  readonly winChance: number;
  /** From 1. Moves that are too close to tell apart share a place, and have the same chance. */
  readonly place: number;
  /** With every card known, the search ran out on this move. Its chance only sets it between the wins and the losses. */
  readonly undecided?: true;
}

/** A move's chance of winning on each guess at the unseen cards. All moves meet the same guesses, in one order. */
export interface Trials {
  readonly move: Move;
  readonly wins: readonly number[];
}

/** No estimate is good enough to tell a smaller gap. */
const LEAST_GAP = 0.02;
const STANDARD_ERRORS = 2;
const LEAST_DOUBT = 0.01;

export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Only a proof gives 0 or 1. */
export function unproven(chance: number): number {
  return Math.min(0.999, Math.max(0.001, chance));
}

/** Rounding never makes a chance look proven. */
export function roundedChance(chance: number): number {
  return chance <= 0 || chance >= 1 ? chance : unproven(Number(chance.toFixed(3)));
}

/** The chance to show for one that rests on guesses. They prove nothing, however many agree. */
export function guessedChance(chance: number): number {
  return roundedChance(Math.min(1 - LEAST_DOUBT, Math.max(LEAST_DOUBT, chance)));
}

/** How far `one` is ahead of `other` on the same guesses, and the standard error of that. */
export function gapBetween(one: readonly number[], other: readonly number[]): { gap: number; error: number } {
  const gaps = one.map((each, guess) => each - other[guess]!);
  const gap = meanOf(gaps);
  return {
    gap,
    error: Math.sqrt(meanOf(gaps.map((each) => (each - gap) ** 2)) / Math.max(1, gaps.length - 1)),
  };
}

/** Whether the guesses show that `wins` are the worse. A proven win or loss differs from any estimate. */
export function isClearlyBehind(wins: readonly number[], leader: readonly number[]): boolean {
  const { gap, error } = gapBetween(leader, wins);
  if (gap > 0 && (meanOf(leader) === 1 || meanOf(wins) === 0) && wins.length === 1) return true;
  return gap >= Math.max(LEAST_GAP, STANDARD_ERRORS * error);
}

/** The best first. Moves that share a place keep their given order. `shown` turns a mean into the chance to show. */
export function rankingOf(
  trials: readonly Trials[],
  shown: (mean: number) => number = roundedChance,
): RankedMove[] {
  const ranking: RankedMove[] = [];
  for (let left = trials; left.length > 0;) {
    const [leader] = left.toSorted((one, other) => meanOf(other.wins) - meanOf(one.wins));
    const behind = left.filter(({ wins }) => isClearlyBehind(wins, leader!.wins));
    const standing = { winChance: shown(meanOf(leader!.wins)), place: ranking.length + 1 };
    ranking.push(...left.filter((each) => !behind.includes(each)).map(({ move }) => ({ move, ...standing })));
    left = behind;
  }
  return ranking;
}

/** Moves with one chance share a place, and keep their order. */
export function inOrderOfChance(chances: ReadonlyMap<Move, number>): RankedMove[] {
  const sorted = [...chances].toSorted(([, one], [, other]) => other - one);
  return sorted.map(([move, winChance]) => ({
    move,
    winChance,
    place: sorted.findIndex(([, chance]) => chance === winChance) + 1,
  }));
}
