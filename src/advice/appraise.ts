import type { Move } from '../engine/move.ts';
import { firstAdvance } from './advice.ts';
import type { Advising } from './adviser.ts';
import { playOut } from './autoplay.ts';
import { REVIEW_BUDGET } from './fate.ts';
import { type Line, reviewLine } from './review.ts';

const MOST_KEPT_MISTAKES = 5;

export interface KeptMistake {
  /** Of the move, counted from 1. */
  readonly number: number;
  readonly move: Move;
  readonly cause: string;
  readonly better: Move[];
}

/** What is worth keeping of a game's review. */
export interface Appraised {
  /** Left out for a game that says too little of the player. */
  readonly accuracy?: number;
  /** Whether the blind player wins the same deal. */
  readonly blindWon: boolean;
  /** The costliest first. */
  readonly mistakes: readonly KeptMistake[];
}

export function* appraise(game: Advising, line: Line): Generator<unknown, Appraised> {
  const { notes, skill } = yield* reviewLine(game, line, REVIEW_BUDGET);
  const mistakes = notes
    .filter((note) => note.kind === 'mistake')
    .toSorted((one, other) => other.cost - one.cost)
    .slice(0, MOST_KEPT_MISTAKES)
    .map(({ number, cause, better }) => ({
      number,
      move: line.moves[number - 1]!,
      cause,
      better: firstAdvance(better),
    }));
  const { won } = yield* playOut(game, line.positions[0]!, {});
  return { ...(skill.isTelling && { accuracy: skill.accuracy }), blindWon: won, mistakes };
}
