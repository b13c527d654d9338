import type { DealProblem } from '../formats/deal-problem.ts';
import type { LinkProblem } from '../formats/link.ts';
import type { MoveProblem, TooManyMoves } from '../formats/moves.ts';
import type { FormatProblem, NeedsKlondike } from '../formats/write-deal.ts';
import type { PositionProblem } from '../games/position-problem.ts';
import type { IllegalLine } from '../games/line.ts';
import type { IllegalMove } from '../games/move.ts';
import type { RecordProblem } from '../session/record.ts';

/** Everything that can go wrong with a player's input, as data. */
export type Problem =
  | IllegalMove
  | PositionProblem
  | IllegalLine
  | MoveProblem
  | TooManyMoves
  | DealProblem
  | FormatProblem
  | NeedsKlondike
  | LinkProblem
  | RecordProblem;

export type ProblemWords = {
  readonly [Code in Problem['code']]: (problem: Extract<Problem, { code: Code }>) => string;
};

/** The doubled cards, each with its lines where those are known. */
export function doubledCards(
  problem: Extract<Problem, { code: 'not-a-deck' }>,
  onLines: (lines: readonly number[]) => string,
): string[] {
  return problem.doubled.map((card) => {
    const lines = 'doubledOn' in problem ? problem.doubledOn?.[card] : undefined;
    return lines === undefined ? card : `${card} (${onLines(lines)})`;
  });
}

export function putInWords(words: ProblemWords, problem: Problem): string {
  return (words[problem.code] as (problem: Problem) => string)(problem);
}
