import type { Move } from '../../../engine/move.ts';
import type { KlondikePosition } from '../position.ts';
import { FULL_PRUNING } from './pruning.ts';
import { Setup } from './setup.ts';
import { Beam } from './shortening/beam.ts';
import { movesOf, stepsOf } from './steps.ts';

/**
 * Narrow beams come first, as each one's win bounds and guides the next. The widest gains a move or so on most
 * deals, so it is kept for a line whose length suggests that the others lost their way.
 */
const ROUNDS = [
  { width: 32, ifLongerThan: 0 },
  { width: 400, ifLongerThan: 0 },
  { width: 1600, ifLongerThan: 120 },
];

/** Shortens a winning line. Yields the best line so far between slices of work. */
export function* shorten(
  position: KlondikePosition,
  moves: readonly Move[],
  widest = Infinity,
): Generator<Move[], Move[]> {
  const setup = new Setup(position, FULL_PRUNING);
  let steps = stepsOf(setup, moves);
  let best = movesOf(position, steps);
  for (const { width, ifLongerThan } of ROUNDS) {
    if (best.length <= ifLongerThan || width > widest) break;
    const beam = new Beam(setup, steps, best.length, width);
    for (const _ of beam.search()) yield best;
    steps = beam.win ?? steps;
    best = movesOf(position, steps);
  }
  return best;
}
