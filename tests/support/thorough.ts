/** `npm run test:thorough` leaves nothing out. Without it, the slowest checks run on a sample, to keep CI short. */
export const IS_THOROUGH = process.env.THOROUGH === '1';

/** Of a list that follows `RULE_SETS`: four, with each draw, each number of passes, and take-back on and off. */
export function sampleOfRuleSets<Item>(items: readonly Item[]): Item[] {
  return items.filter((_, index) => IS_THOROUGH || [0, 5, 9, 10].includes(index));
}
