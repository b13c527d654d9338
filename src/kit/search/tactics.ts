import type { Coded } from '../../engine/words.ts';
import type { PlayedMove } from '../advice/played-move.ts';
import type { Board } from './board.ts';
import type { SafetyRule } from './options.ts';

/** What a game may add to the kit's searches. A rule that prunes must have its argument beside it. */
export interface Tactics {
  /** It must hold however the hidden cards lie, since the blind player heeds it too. */
  readonly isSafeHome?: SafetyRule;
  /** A proof that the game is lost, with every card known. */
  readonly isHopeless?: (board: Board) => boolean;
  /** Whether that proof holds in any order of the unseen cards, so that a hint may tell of it. */
  readonly isHopelessnessSeen?: true;
  /** How far a win seems, from 0 to 1023, with every card known. The solver tries the nearest first. */
  readonly distance?: (board: Board) => number;
  /** For a game whose wins are found soon in any order. Depth first, a loss is proven with least walking about. */
  readonly isDepthFirst?: true;
  /**
   * How good the table looks to a blind player who is about to draw, or to turn the cards in `board.uncovered`.
   * One more card home should be worth about 1.
   */
  readonly outlook?: (board: Board) => number;
  /** How a line is judged on a guess. Glances suit a game in which `isHopeless` sees most losses. The default is playouts. */
  readonly judging?: 'playouts' | 'glances';
  /** In standard errors: the lead on the guesses that overrules the line that looks best. It must be above 0. */
  readonly leadToOverrule?: number;
  /** The line from the log odds on the guesses to those of the hints. `npm run fit:kit` fits it. */
  readonly calibration?: { readonly slope: number; readonly lift: number };
  /** A reason of its own for a move, which goes before the kit's. */
  readonly reasonFor?: (played: PlayedMove) => Coded | undefined;
}
