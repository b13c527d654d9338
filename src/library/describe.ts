import type { Move } from '../games/move.ts';
import type { Position } from '../games/registry.ts';
import { describeProblem as problemInWords, type Language } from '../wording/language.ts';
import { type DescribedMoves, describeMoves as movesInWords } from '../wording/line.ts';
import type { Problem } from '../wording/problem.ts';
import { blaming, checkArguments, isFromList, withPosition } from './arguments.ts';

export function describeProblem(problem: Problem, language: Language = 'en'): string {
  checkArguments(isFromList(arguments) ? { problem } : { problem, language });
  return blaming('problem', problem, () => problemInWords(problem, language));
}

/** A line of play as instructions for a person. Throws a RangeError if a move is not allowed. */
export function describeMoves(
  position: Position,
  moves: readonly Move[],
  language: Language = 'en',
): DescribedMoves[] {
  checkArguments({ position, moves, language });
  return withPosition(position, () => movesInWords(position, moves, language));
}
