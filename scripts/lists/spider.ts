// Writes the list of winnable Spider deals: tsx scripts/lists/spider.ts [DEALS FOR EACH SUIT COUNT]
import { type SpiderRules, SUIT_COUNTS } from '../../src/games/spider/rules.ts';
import { firstWinnable, writeLines } from './first-winnable.ts';

const DEALS = Number(process.argv[2] ?? 300);
/** Each suit count searches its own numbers, clear of those that the figures are measured on. */
const NUMBERS_PER_SUIT = 100_000;
/** The page's second try, so that it soon confirms a listed deal. */
const STATES = 60_000;

const lines = ['// Made by scripts/lists/spider.ts.', 'export const WINNABLE = {'];
for (const suits of SUIT_COUNTS) {
  const rules: SpiderRules = { game: 'spider', suits, scoring: 'none' };
  const found = await firstWinnable(rules, { count: DEALS, states: STATES, from: suits * NUMBERS_PER_SUIT });
  lines.push(`  ${suits}: '${found.join(' ')}',`);
}
writeLines('src/games/spider/advice/lists/winnable.ts', [...lines, '};']);
