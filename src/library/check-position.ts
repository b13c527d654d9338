import { KING, SUITS } from '../cards/card.ts';
import { layoutProblem } from '../games/klondike/layout.ts';
import type { KlondikePosition } from '../games/klondike/position.ts';
import { klondikeRules } from '../games/klondike/rules.ts';
import type { Position } from '../games/registry.ts';
import { describeProblem } from '../wording/language.ts';

/**
 * Throws a RangeError for a position that the game cannot have. Positions are plain data that a caller may build
 * by hand, and a search on packed bits would give a confident verdict about some other position.
 */
export function checkPosition(position: Position): void {
  if (!hasShape(position)) throw new RangeError('Give a position, such as deal(42) gives');
  const fault = ruleFault(position) ?? foundationFault(position) ?? layoutFault(position);
  if (fault !== undefined) throw new RangeError(`This is not a legal position. ${fault}`);
}

function hasShape(position: Partial<KlondikePosition> | null | undefined): boolean {
  const { rules, columns, foundations, stock, waste } = position ?? {};
  const isList = (value: unknown): boolean => Array.isArray(value);
  return (
    Boolean(rules && foundations) &&
    [columns, stock, waste].every(isList) &&
    columns!.every((column) => isList(column?.faceDown) && isList(column.faceUp))
  );
}

function ruleFault({ rules }: KlondikePosition): string | undefined {
  const ruleNames = Object.keys(klondikeRules(rules)) as (keyof typeof rules)[];
  const leftOut = ruleNames.find((name) => rules[name] === undefined);
  return leftOut && `Its rules leave out "${leftOut}".`;
}

function foundationFault({ foundations }: KlondikePosition): string | undefined {
  const isRank = (value: number): boolean => Number.isInteger(value) && value >= 0 && value <= KING;
  const suit = SUITS.find((each) => !isRank(foundations[each]));
  return suit && `Its foundation ${suit} needs a rank from 0 to ${KING}.`;
}

function layoutFault(position: KlondikePosition): string | undefined {
  const problem = layoutProblem(position, position.rules);
  return problem && describeProblem(problem);
}
