import type { Move } from '../engine/move.ts';
import type { Position } from '../engine/position.ts';
import type { Language } from '../engine/words.ts';
import { describeProblem as problemInWords } from '../wording/describe-problem.ts';
import { type DescribedMoves, describeMoves as movesInWords } from '../wording/line.ts';
import { blaming, checkArguments, isFromList, withPosition } from './arguments.ts';
import { gameOf, PROBLEM_SOURCES } from './lookup.ts';
import type { Problem } from './released-types.ts';

export function describeProblem(problem: Problem, language: Language = 'en'): string {
  checkArguments(isFromList(arguments) ? { problem } : { problem, language });
  return blaming('problem', problem, () => problemInWords(problem, spoken(language), PROBLEM_SOURCES));
}

/** A line of play as instructions for a person. Throws a RangeError if a move is not allowed. */
export function describeMoves(
  position: Position,
  moves: readonly Move[],
  language: Language = 'en',
): DescribedMoves[] {
  checkArguments({ position, moves, language });
  return withPosition(position, () =>
    movesInWords(gameOf(position.rules), position, moves, spoken(language)),
  );
}

/** Whatever else is given means English. */
function spoken(language: unknown): Language {
  return language === 'nb' ? 'nb' : 'en';
}
