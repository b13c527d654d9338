import type { Rules } from '../engine/position.ts';
import type { Reader } from '../formats/reader.ts';
import { bookOf } from '../games/books.ts';
import { BOOKS } from '../games/index.ts';
import { EVERY_GAME } from '../loading/every-game.ts';
import type { WholeGame } from '../loading/whole-game.ts';
import type { ProblemSource } from '../wording/describe-problem.ts';
import { readingSources } from '../wording/reading.ts';

/** Throws a RangeError for a name that no game has. */
export function gameOf(rules: Pick<Rules, 'game'>): WholeGame {
  return EVERY_GAME[BOOKS.indexOf(bookOf(rules))]!;
}

export const READERS: readonly Reader[] = EVERY_GAME.map(({ reader }) => reader);

/** A problem does not say which game found it, so any of them may have its words. */
export const PROBLEM_SOURCES: readonly ProblemSource[] = [...EVERY_GAME, ...readingSources(READERS)];
