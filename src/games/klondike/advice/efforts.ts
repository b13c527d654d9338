import type { PlayOptions } from '../../../advice/advice.ts';
import type { PlanningEffort } from './search/planner.ts';
import type { Heats } from './search/race.ts';

export interface Effort {
  readonly planning: PlanningEffort;
  readonly heats: Heats;
  /** For a game with every card known: the solver's states, and the widest beam that shortens its win. */
  readonly states: number;
  readonly beamWidth: number;
}

/** A game must not be given up while a card can still be turned. */
const ALL_BUT_EXHAUSTIVE = 5000;

// With 100 expansions, a far better plan that lies deep is missed in about one draw-3 game in 25.
export const EFFORT: Record<NonNullable<PlayOptions['effort']>, Effort> = {
  quick: {
    planning: { expansions: 400, mostExpansions: ALL_BUT_EXHAUSTIVE },
    heats: [
      { runners: 8, margin: 0.15, reveals: 1, rounds: 1 },
      { runners: 4, margin: 0.06, reveals: 2, rounds: 1 },
      { runners: 3, margin: 0.03, reveals: 2, rounds: 1 },
    ],
    states: 30_000,
    beamWidth: 32,
  },
  strong: {
    planning: { expansions: 1500, mostExpansions: ALL_BUT_EXHAUSTIVE },
    heats: [
      { runners: 16, margin: 0.22, reveals: 1, rounds: 1 },
      { runners: 10, margin: 0.12, reveals: 2, rounds: 2 },
      { runners: 6, margin: 0.07, reveals: 3, rounds: 3 },
      { runners: 4, margin: 0.04, reveals: 4, rounds: 6 },
      { runners: 3, margin: 0.02, reveals: 4, rounds: 10 },
    ],
    states: 1_000_000,
    beamWidth: 400,
  },
};
