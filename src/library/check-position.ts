import type { Position } from '../engine/position.ts';
import { bookOf, ruleEntries, rulesOf } from '../games/books.ts';
import { describeProblem } from '../wording/describe-problem.ts';
import { blaming, checkArguments, type Piles, refuseView } from './arguments.ts';
import { gameOf, PROBLEM_SOURCES } from './lookup.ts';

/**
 * Throws a RangeError for a position that the game cannot have. Positions are plain data that a caller may build
 * by hand, and a search on packed bits would give a confident verdict about some other position.
 */
export function checkPosition(position: Position): void {
  checkArguments({ position });
  const rules = rulesOf(position.rules);
  const leftOut = ruleEntries(rules).find(
    ([name]) => position.rules[name as 'game'] === undefined && !bookOf(rules).addedRules?.includes(name),
  );
  const fault = leftOut ? `Its rules leave out "${leftOut[0]}".` : faultOf(position);
  if (fault !== undefined) throw new RangeError(`This is not a legal position. ${fault}`);
}

function faultOf(position: Position): string | undefined {
  return blaming('position', position, () => {
    refuseView(position as Piles);
    const problem = gameOf(position.rules).whyImpossible(position);
    return problem && describeProblem(problem, 'en', PROBLEM_SOURCES);
  });
}
