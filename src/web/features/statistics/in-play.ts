import { makeLink } from '../../../formats/link.ts';
import type { InPlay } from '../../../session/progress.ts';
import { ownGame } from '../../core/opening.ts';

/** The player's own deal, unless it is won and so has nothing left to give away. */
export function dealInPlay(): InPlay {
  const own = ownGame.peek();
  return own && !own.won ? { link: makeLink(own.record.start, own.record.rules) } : undefined;
}
