// Prints src/games/klondike/advice/lists/reserve.ts. Run it after a change to the grading or to the tables of weights.
import { type Grade, GRADES } from '../../src/engine/grades.ts';
import { hasGrade } from '../../src/games/klondike/advice/grade.ts';
import { networkFor } from '../../src/games/klondike/advice/networks.ts';
import { FIRST_RESERVE_DEAL, ruleSetName } from '../../src/games/klondike/advice/reserve.ts';
import { klondikeRules } from '../../src/games/klondike/book.ts';
import { DRAWS, type KlondikeRules, PASSES } from '../../src/games/klondike/rules.ts';
import { deal } from '../../src/index.ts';
import { withoutPauses } from '../../src/solver/slices.ts';

/** With one pass in draw 3, an easy deal is one in thousands. */
const dealsPerGrade = ({ draw, passes }: KlondikeRules): number => (draw === 3 && passes === 1 ? 24 : 67);
/** Each rule set searches its own numbers, so that changing the rules does not bring the same deals back. */
const NUMBERS_PER_RULE_SET = 500_000;

function offsetsOf(rules: KlondikeRules, grade: Grade, from: number): number[] {
  const found: number[] = [];
  for (let offset = from; found.length < dealsPerGrade(rules); offset++) {
    if (withoutPauses(hasGrade(deal(FIRST_RESERVE_DEAL + offset, rules), grade, networkFor(rules))))
      found.push(offset);
  }
  return found;
}

const ruleSets = DRAWS.flatMap((draw) =>
  PASSES.flatMap((passes) => [false, true].map((takeBack) => klondikeRules({ draw, passes, takeBack }))),
);
console.log(
  "// Made by scripts/lists/reserve.ts.\nimport type { Grade } from '../../../../engine/grades.ts';\n",
);
console.log('export const RESERVE: Record<string, Record<Grade, string>> = {');
for (const [index, rules] of ruleSets.entries()) {
  console.log(`  '${ruleSetName(rules)}': {`);
  for (const grade of GRADES) {
    console.log(`    ${grade}: '${offsetsOf(rules, grade, index * NUMBERS_PER_RULE_SET).join(' ')}',`);
  }
  console.log('  },');
}
console.log('};');
