import type { AdviceOptions } from '../../../advice/advice.ts';
import { Random } from '../../../cards/random.ts';
import type { Move } from '../../../engine/move.ts';
import type { KlondikePosition } from '../position.ts';
import { imagine, type KlondikeView } from '../view.ts';
import { type Effort, EFFORT } from './efforts.ts';
import type { Network } from '../../../advice/network/network.ts';
import { type Manner, mannerFor } from './natural/manner.ts';

/** All that the player has to go by when it is asked for advice. */
export interface Thinking {
  readonly view: KlondikeView;
  /** The view with its unseen cards filled in in the order of a new deck, for the rules to play moves on. */
  readonly imagined: KlondikePosition;
  readonly network: Network;
  readonly effort: Effort;
  readonly random: Random;
  /** Only the natural style has one. */
  readonly manner: Manner | undefined;
  readonly wantsOthers: boolean;
  readonly wantsChance: boolean;
}

/** Legal moves, and the network's chance of a win after them. */
export interface Option {
  readonly moves: Move[];
  readonly win: number;
}

export function thinkingOn(view: KlondikeView, network: Network, options: AdviceOptions): Thinking {
  const { effort = 'quick', seed = 0, style = 'expert', wantsOthers = false, wantsChance = true } = options;
  return {
    view,
    imagined: imagine(view),
    network,
    effort: EFFORT[effort],
    random: new Random(seed),
    manner: style === 'natural' ? mannerFor(view.rules) : undefined,
    wantsOthers,
    wantsChance,
  };
}
