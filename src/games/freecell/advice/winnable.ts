import { cellCountOf, type FreeCellRules, USUAL_CELLS } from '../rules.ts';
import { WINNABLE } from './lists/winnable.ts';

export const LAST_CLASSIC_DEAL = 32_000;
const IMPOSSIBLE_DEAL = 11_982;

/** Deal numbers that the solver has won with exactly so many cells. */
export function winnableDeals(rules: FreeCellRules): readonly number[] {
  const cells = cellCountOf(rules);
  return cells === USUAL_CELLS ? classicDeals() : WINNABLE[cells].split(' ').map(Number);
}

/** Microsoft's first deals, less the one that cannot be won. `bench/freecell.ts --all` proves each of them. */
function classicDeals(): number[] {
  return Array.from({ length: LAST_CLASSIC_DEAL }, (_, index) => index + 1).filter(
    (deal) => deal !== IMPOSSIBLE_DEAL,
  );
}
