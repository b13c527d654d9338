import { describe, expect, it } from 'vitest';
import { GRADES } from '../../src/engine/grades.ts';
import { findGradedDeal, hasGrade } from '../../src/games/klondike/advice/grade.ts';
import { networkFor } from '../../src/games/klondike/advice/networks.ts';
import { winnableDeals } from '../../src/games/klondike/advice/reserve.ts';
import { deal, PRESETS } from '../../src/index.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { RULE_SETS } from '../support/positions.ts';
import { verdictOf } from '../support/solving.ts';
import { sampleOfRuleSets } from '../support/thorough.ts';

/** `verdictOf` plays each solution through the rules. */
const unproven = (numbers, rules) =>
  numbers.filter((number) => verdictOf(deal(number, rules), 1e6) !== 'winnable');

describe('graded deals', () => {
  it.each(Object.entries(PRESETS))(
    '200 deals for %s, from the search and the reserve, can be won',
    (_, rules) => {
      const found = GRADES.map((grade) => withoutPauses(findGradedDeal(rules, grade, networkFor(rules))));
      const numbers = [...found, ...GRADES.flatMap((grade) => winnableDeals(rules, grade))];
      expect(new Set(numbers).size).toBeGreaterThan(200);
      expect(unproven(numbers, rules)).toEqual([]);
    },
  );

  it.each(sampleOfRuleSets(RULE_SETS))(
    'the reserve for draw $draw, passes $passes, take-back $takeBack holds',
    (rules) => {
      for (const grade of GRADES) {
        const numbers = winnableDeals(rules, grade);
        expect(unproven(numbers, rules)).toEqual([]);
        const fits = GRADES.filter((each) =>
          withoutPauses(hasGrade(deal(numbers[0], rules), each, networkFor(rules))),
        );
        expect(fits).toEqual([grade]);
      }
    },
  );
});
