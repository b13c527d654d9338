import type { PlayOptions } from '../../../advice/advice.ts';
import type { Reach } from './search/lookahead.ts';
import type { RaceEffort } from './search/race.ts';
import type { TrialEffort } from './search/trials.ts';

/** Work is counted in positions. */
export interface ChoosingEffort {
  readonly planning: Reach;
  readonly race: RaceEffort;
  /** For walking through the planner's line, and for all that it takes to walk through the race's. */
  readonly walk: number;
  readonly raceWalk: number;
}

export interface Effort {
  /** Each is tried where those before it would circle, or take too long to tell. */
  readonly choosing: readonly ChoosingEffort[];
  readonly rings: Reach;
  /** For the solver, once every card is in sight. */
  readonly states: number;
  /** After each of the other moves, in a ranking. */
  readonly others: { readonly planning: Reach; readonly states: number };
}

export const SHORT_TRIAL: TrialEffort = { enough: 30, most: 300, advances: 1 };
const ONE_ROUND: RaceEffort = { runners: 5, margin: 0.5, trial: SHORT_TRIAL, work: 1 };
const HASTY: ChoosingEffort = {
  planning: { enough: 100, most: 1000 },
  race: ONE_ROUND,
  walk: 6000,
  raceWalk: 12_000,
};

export const EFFORT: Record<Required<PlayOptions>['effort'], Effort> = {
  quick: {
    choosing: [
      { planning: { enough: 1000, most: 10_000 }, race: ONE_ROUND, walk: 20_000, raceWalk: 30_000 },
      HASTY,
    ],
    rings: { enough: 2000, most: 12_000 },
    states: 20_000,
    others: { planning: { enough: 100, most: 1000 }, states: 400 },
  },
  strong: {
    choosing: [
      {
        planning: { enough: 5000, most: 100_000 },
        race: { runners: 7, margin: 0.8, trial: { enough: 60, most: 600, advances: 2 }, work: 50_000 },
        walk: 300_000,
        raceWalk: 500_000,
      },
      HASTY,
    ],
    rings: { enough: 20_000, most: 200_000 },
    states: 200_000,
    others: { planning: { enough: 1000, most: 10_000 }, states: 4000 },
  },
};
