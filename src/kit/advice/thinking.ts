import type { Prospect } from '../../advice/advice.ts';
import type { RankedMove } from '../../advice/ranking.ts';
import type { Move } from '../../engine/move.ts';
import type { Solver } from '../../solver/solver.ts';
import type { Patience } from '../patience.ts';
import type { KitPosition } from '../position.ts';
import type { Tactics } from '../search/tactics.ts';

/** All that one question to the adviser is answered with. */
export interface Thinking {
  readonly patience: Patience;
  readonly tactics: Tactics;
  readonly solver: Solver<KitPosition>;
  /** How many times the quick effort to spend. */
  readonly effort: number;
  readonly seed: number;
}

export interface Proposal {
  readonly moves: Move[];
  readonly chance: number;
}

/** What the player makes of one position. */
export interface Opinion {
  /** The best first, each with a different first move. */
  readonly proposals: Proposal[];
  readonly chance: number;
  readonly prospect: Prospect;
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
