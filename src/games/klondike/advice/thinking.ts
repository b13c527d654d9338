import type { Random } from '../../../cards/random.ts';
import type { Move } from '../../../engine/move.ts';
import type { KlondikePosition } from '../position.ts';
import type { KlondikeView } from '../view.ts';
import type { Effort } from './efforts.ts';
import type { Network } from './judge/network.ts';

/** All that the player has to go by when it is asked for advice. */
export interface Thinking {
  readonly view: KlondikeView;
  /** The view with its unseen cards filled in in the order of a new deck, for the rules to play moves on. */
  readonly imagined: KlondikePosition;
  readonly network: Network;
  readonly effort: Effort;
  readonly random: Random;
}

/** Lines of legal moves, the best first, and the network's chance of a win after the best. */
export interface Choice {
  readonly lines: Move[][];
  readonly win: number;
}
