import { logOddsOf } from '../../../../advice/log-odds.ts';
import { gapBetween, meanOf } from '../../../../advice/ranking.ts';
import type { Candidate } from './planner.ts';
import type { TrialEffort, Trials } from './trials.ts';

const LEAST_CHANCE = 1e-6;
/** With better log-odds than this, any line will do. */
const ALL_BUT_WON = 4.5;
const VALUE_SHARE = 0.25;
/** Lines whose log-odds differ by less are not worth telling apart. */
const INDIFFERENCE = 0.01;

export interface RaceEffort {
  /** How many lines may enter, and how far behind the best their values may be. */
  readonly runners: number;
  readonly margin: number;
  readonly trial: TrialEffort;
  /** Positions made, after which no new round begins. */
  readonly work: number;
}

interface Runner<Entry> {
  readonly entry: Entry;
  /** On each guess so far. */
  readonly wins: number[];
}

/** Tries the first of the lines on the same guesses, and drops each as it falls clearly behind. The winner comes first. */
export function* race<Entry extends Candidate>(
  entries: readonly Entry[],
  trials: Trials,
  effort: RaceEffort,
): Generator<void, Entry[]> {
  let runners = entries
    .slice(0, entries[0]!.winOdds > ALL_BUT_WON ? 1 : effort.runners)
    .filter(({ value }) => value > entries[0]!.value - effort.margin)
    .map((entry): Runner<Entry> => ({ entry, wins: [] }));
  const rest = entries.slice(runners.length);
  const end = trials.work + effort.work;
  for (let round = 0; runners.length > 1 && trials.work < end; round++) {
    for (const { entry, wins } of runners) wins.push(...(yield* trials.round(entry, round, effort.trial)));
    const [leader, ...others] = runners.toSorted((one, other) => scoreOf(other) - scoreOf(one));
    runners = [leader!, ...others.filter((runner) => mayOvertake(runner, leader!))];
    rest.unshift(...others.filter((runner) => !runners.includes(runner)).map(({ entry }) => entry));
  }
  return [...runners.map(({ entry }) => entry), ...rest];
}

function chanceOf({ wins }: Runner<Candidate>): number {
  return Math.min(1 - LEAST_CHANCE, Math.max(LEAST_CHANCE, meanOf(wins)));
}

/** A few guesses are noisy, so the line's own value keeps a share. That also favours the shorter line. */
function scoreOf(runner: Runner<Candidate>): number {
  return logOddsOf(chanceOf(runner)) + VALUE_SHARE * runner.entry.value;
}

function mayOvertake(runner: Runner<Candidate>, leader: Runner<Candidate>): boolean {
  const chance = chanceOf(leader);
  const error = gapBetween(leader.wins, runner.wins).error / (chance * (1 - chance));
  return scoreOf(leader) - scoreOf(runner) + INDIFFERENCE < error;
}
