import type { LinkProblem } from '../formats/link.ts';
import type { MoveProblem } from '../formats/moves.ts';
import type { IllegalLine } from '../games/line.ts';
import type { IllegalMove } from '../games/move.ts';
import type { RecordProblem } from '../session/record.ts';

/** Everything that can go wrong with a player's input, as data. */
export type Problem = IllegalMove | IllegalLine | MoveProblem | LinkProblem | RecordProblem;

export type ProblemWords = {
  readonly [Code in Problem['code']]: (problem: Extract<Problem, { code: Code }>) => string;
};

export function putInWords(words: ProblemWords, problem: Problem): string {
  return (words[problem.code] as (problem: Problem) => string)(problem);
}
