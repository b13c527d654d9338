import { gameOf, type Position, ruleEntries, rulesOf } from '../games/registry.ts';
import { describeProblem } from '../wording/language.ts';

const NO_POSITION = 'Give a position, such as deal(42) gives';

/**
 * Throws a RangeError for a position that the game cannot have. Positions are plain data that a caller may build
 * by hand, and a search on packed bits would give a confident verdict about some other position.
 */
export function checkPosition(position: Position): void {
  if (typeof position?.rules !== 'object' || position.rules === null) throw new RangeError(NO_POSITION);
  const leftOut = ruleEntries(rulesOf(position.rules)).find(
    ([name]) => position.rules[name as 'game'] === undefined,
  );
  const fault = leftOut ? `Its rules leave out "${leftOut[0]}".` : faultOf(position);
  if (fault !== undefined) throw new RangeError(`This is not a legal position. ${fault}`);
}

function faultOf(position: Position): string | undefined {
  try {
    const problem = gameOf(position.rules).whyImpossible(position);
    return problem && describeProblem(problem);
  } catch (error) {
    // A missing pile shows itself as soon as the cards are counted.
    throw error instanceof TypeError ? new RangeError(NO_POSITION) : error;
  }
}
