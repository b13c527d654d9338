import type { PlayOptions } from '../../../advice/advice.ts';
import type { PlanningEffort } from './search/planner.ts';
import type { RaceEffort } from './search/race.ts';

export interface Effort {
  readonly planning: PlanningEffort;
  readonly race: RaceEffort;
  /** The chance that it may give up to show a move on the table before it has looked through the stock. */
  readonly impatience: number;
  /** For a game with every card known: the solver's states, and the widest beam that shortens its win. */
  readonly states: number;
  readonly beamWidth: number;
}

/** A game must not be given up while a card can still be turned. */
const ALL_BUT_EXHAUSTIVE = 5000;

export const EFFORT: Record<NonNullable<PlayOptions['effort']>, Effort> = {
  quick: {
    planning: { expansions: 24, mostExpansions: ALL_BUT_EXHAUSTIVE },
    race: { runners: 5, margin: 0.1, reveals: 1, work: 1, confidence: 1 },
    impatience: 0.01,
    states: 30_000,
    beamWidth: 32,
  },
  strong: {
    planning: { expansions: 60, mostExpansions: ALL_BUT_EXHAUSTIVE },
    race: { runners: 8, margin: 0.12, reveals: 2, work: 45_000, confidence: 2 },
    impatience: 0,
    states: 1_000_000,
    beamWidth: 400,
  },
};
