import { deal, solve } from '../../src/index.ts';

export const HARD_RULES = { draw: 1, passes: 3 } as const;
export const HARD_RULE_FLAGS = ['--draw', '1', '--passes', '3'];
export const HARD_STATES = 100_000;

/** A deal that takes more than `HARD_STATES`. It is looked for, so that a better solver does not break the tests. */
export function findHardDeal(): number {
  for (let number = 1; number <= 20_000; number++) {
    const { verdict } = solve(deal(number, HARD_RULES), { maxStates: HARD_STATES, verdictOnly: true });
    if (verdict === 'unknown') return number;
  }
  throw new Error('No deal is hard enough any more. Lower HARD_STATES.');
}
