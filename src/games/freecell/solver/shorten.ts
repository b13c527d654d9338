import type { CardMove, Move } from '../../../engine/move.ts';
import { playLegal } from '../play.ts';
import type { FreeCellPosition } from '../position.ts';
import { explore } from './explore.ts';
import { winningMovesOf } from './line.ts';
import { SHORT } from './weights.ts';

/**
 * Each attempt keeps so many moves of the best win and searches anew for the rest. A higher price on a move finds
 * shorter wins, but fewer of them; the less that is left to play, the higher a price the search can bear.
 */
const ATTEMPTS = [
  { kept: 0, price: 0.6, share: 0.1 },
  { kept: 0, price: 1, share: 0.15 },
  { kept: 0, price: 1.3, share: 0.2 },
  { kept: 0, price: 1.7, share: 0.25 },
  { kept: 8, price: 1.5, share: 0.15 },
  { kept: 16, price: 1.8, share: 0.15 },
  { kept: 24, price: 2, share: 0.1 },
  { kept: 36, price: 2.5, share: 0.1 },
];
export const SHORTENING_STATES = 25_000;

/** Yields the shortest win so far. */
export function* shorten(
  position: FreeCellPosition,
  moves: readonly Move[],
  states = SHORTENING_STATES,
): Generator<Move[], Move[]> {
  let best = [...moves];
  for (const { kept, price, share } of ATTEMPTS) {
    const opening = best.slice(0, kept) as CardMove[];
    const from = opening.reduce(playLegal, position);
    const weights = { ...SHORT, step: Math.round(SHORT.step * price) };
    const search = explore(from, 52, weights, { states: Math.ceil(states * share), bytes: Infinity });
    let slice = search.next();
    for (; !slice.done; slice = search.next()) yield best;
    if (slice.value.end === 'reached') {
      const found = [...opening, ...winningMovesOf(from, slice.value.line)];
      if (found.length < best.length) best = found;
    }
    yield best;
  }
  return best;
}
