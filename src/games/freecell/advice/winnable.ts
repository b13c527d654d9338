import type { FreeCellRules } from '../rules.ts';

export const LAST_CLASSIC_DEAL = 32_000;
const IMPOSSIBLE_DEAL = 11_982;

/** Microsoft's first deals, less the one that cannot be won. `bench/freecell.ts --all` proves each of them. */
export function winnableDeals(_rules: FreeCellRules): readonly number[] {
  return Array.from({ length: LAST_CLASSIC_DEAL }, (_, index) => index + 1).filter(
    (deal) => deal !== IMPOSSIBLE_DEAL,
  );
}
