import type { Prospect } from '../../advice/advice.ts';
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
