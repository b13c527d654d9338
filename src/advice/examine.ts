// Judges the moves that are made in practice.
import type { Obstacle, PuzzleMaker } from '../engine/puzzles.ts';
import type { Solving } from '../solver/solver.ts';
import { lostAt, REVIEW_BUDGET, searchFate, verdictOn } from './fate.ts';
import type { Line } from './review.ts';

/** `lostAt` is the number, from 1, of the move that lost it. */
export type Examination =
  | { readonly verdict: 'winnable' | 'unknown' }
  | { readonly verdict: 'unwinnable'; readonly lostAt: number; readonly obstacle?: Obstacle };

/** For a line from a position that can be won. */
export function* examine(
  game: Solving,
  { positions, moves }: Line,
  maker?: PuzzleMaker,
): Generator<unknown, Examination> {
  const now = positions.at(-1)!;
  const verdict = yield* verdictOn(game, now, REVIEW_BUDGET);
  if (verdict !== 'unwinnable') return { verdict };
  const fatal = lostAt(yield* searchFate(game, positions, REVIEW_BUDGET)) ?? 1;
  const obstacle = maker && (yield* maker.obstacleAfter(positions[fatal - 1]!, moves[fatal - 1]!, now));
  return { verdict, lostAt: fatal, obstacle };
}
