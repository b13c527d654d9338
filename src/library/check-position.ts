import { foundationsProblem } from '../engine/building.ts';
import type { Sketch } from '../engine/layout.ts';
import { layoutProblem } from '../engine/outline.ts';
import type { Position, Rules } from '../engine/position.ts';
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
  const fault = faultInRules(position.rules) ?? faultOf(position);
  if (fault !== undefined) throw new RangeError(`This is not a legal position. ${fault}`);
}

/** The same for a sketch that no game can have, whatever its unknown cards are. */
export function checkSketch(sketch: Sketch & { readonly rules: Rules }): void {
  checkArguments({ sketch });
  const fault = faultInRules(sketch.rules) ?? faultInPiles(sketch, sketch.rules);
  if (fault !== undefined) throw new RangeError(`This is not a legal position. ${fault}`);
}

function faultInRules(given: Rules): string | undefined {
  const rules = rulesOf(given);
  const leftOut = ruleEntries(rules).find(
    ([name]) => given[name as 'game'] === undefined && !bookOf(rules).addedRules?.includes(name),
  );
  return leftOut && `Its rules leave out "${leftOut[0]}".`;
}

function faultInPiles(sketch: Sketch, rules: Rules): string | undefined {
  const problem =
    foundationsProblem(sketch.foundations) ?? layoutProblem(sketch, gameOf(rules).outline(rules));
  return problem && describeProblem(problem, 'en', PROBLEM_SOURCES);
}

function faultOf(position: Position): string | undefined {
  return blaming('position', position, () => {
    refuseView(position as Piles);
    const problem = gameOf(position.rules).whyImpossible(position);
    return problem && describeProblem(problem, 'en', PROBLEM_SOURCES);
  });
}
