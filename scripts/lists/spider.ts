// Prints src/games/spider/advice/lists/winnable.ts. An argument sets how many deals each suit count gets.
import { deal, numberedDeck } from '../../src/games/spider/position.ts';
import { type SpiderRules, SUIT_COUNTS } from '../../src/games/spider/rules.ts';
import { BROWSER_MEMORY_BYTES } from '../../src/solver/options.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { decide } from '../../src/games/spider/solver/decide.ts';

const DEALS = Number(process.argv[2] ?? 300);
/** Each suit count searches its own numbers, clear of those that the figures are measured on. */
const NUMBERS_PER_SUIT = 100_000;
/** The page's second try, so that it soon confirms a listed deal. */
const BUDGET = { states: 60_000, bytes: BROWSER_MEMORY_BYTES };

function winnable(rules: SpiderRules): number[] {
  const found: number[] = [];
  for (let number = rules.suits * NUMBERS_PER_SUIT; found.length < DEALS; number++) {
    const { verdict } = withoutPauses(decide(deal(numberedDeck(number, rules), rules), BUDGET));
    if (verdict === 'winnable') found.push(number);
  }
  return found;
}

console.log('// Made by scripts/lists/spider.ts.\nexport const WINNABLE = {');
for (const suits of SUIT_COUNTS) {
  console.log(`  ${suits}: '${winnable({ game: 'spider', suits, scoring: 'none' }).join(' ')}',`);
}
console.log('};');
