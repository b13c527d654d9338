import type { FreeCellPosition } from '../../games/freecell/position.ts';
import type { Move } from '../../games/move.ts';
import { explore } from './explore.ts';
import { winningMovesOf } from './line.ts';
import { SHORT } from './weights.ts';

const USUAL_STATES = 60_000;

/** Searches anew with a rising price on each move, until the states are spent. Yields the shortest win so far. */
export function* shorten(
  position: FreeCellPosition,
  moves: readonly Move[],
  states = USUAL_STATES,
): Generator<Move[], Move[]> {
  let best = [...moves];
  for (let left = states, round = 0; left > 0 && round < 8; round++) {
    const weights = { ...SHORT, step: Math.round(SHORT.step * (0.5 + round / 6)) };
    const search = explore(position, 52, weights, { states: left, bytes: Infinity });
    let slice = search.next();
    for (; !slice.done; slice = search.next()) yield best;
    left -= slice.value.states;
    const found = slice.value.end === 'reached' ? winningMovesOf(position, slice.value.line) : best;
    if (found.length < best.length) best = found;
    yield best;
  }
  return best;
}
