// Shows that the grades separate, with players that had no part in the grading.
import { Command } from 'commander';
import { Random } from '../src/cards/random.ts';
import { duration } from '../src/cli/figures.ts';
import { addRuleFlags, readRules } from '../src/cli/rule-flags.ts';
import { wholeNumberUpTo } from '../src/cli/search-flags.ts';
import { GRADES } from '../src/engine/grades.ts';
import { hasGrade } from '../src/games/klondike/advice/grade.ts';
import { networkFor } from '../src/games/klondike/advice/networks.ts';
import { ALL_ADVICE, playPlainly } from '../src/games/klondike/advice/plain-player.ts';
import { isWon, type KlondikePosition } from '../src/games/klondike/position.ts';
import type { KlondikeRules } from '../src/games/klondike/rules.ts';
import { autoplay, deal } from '../src/index.ts';
import { withoutPauses } from '../src/solver/slices.ts';
import { meanOf } from './statistics.ts';

const command = new Command('npm run bench:grades --');
command.option('--deals <count>', 'how many deals of each grade', wholeNumberUpTo(100_000), 100);
const flags = addRuleFlags(command).parse().opts<{ deals: number }>();
const rules = readRules(command) as KlondikeRules;
const random = new Random(1);

/** Each piece of advice is kept or forgotten at random, as people's habits differ. */
function winsCasually(first: KlondikePosition): boolean {
  const habits = Object.keys(ALL_ADVICE).map((piece) => [piece, random.below(2) === 0]);
  return isWon(playPlainly(first, Object.fromEntries(habits) as typeof ALL_ADVICE, random));
}

for (const grade of GRADES) {
  const deals: KlondikePosition[] = [];
  const startedAt = performance.now();
  let tried = 0;
  while (deals.length < flags.deals) {
    const first = deal(++tried, rules);
    if (withoutPauses(hasGrade(first, grade, networkFor(rules)))) deals.push(first);
  }
  const search = `1 deal in ${(tried / deals.length).toFixed(0)}, ${duration((performance.now() - startedAt) / deals.length)} to find`;
  const rate = (wins: (first: KlondikePosition) => boolean): string =>
    meanOf(deals.map((first) => 100 * Number(wins(first))));
  console.log(
    `${grade}: casual ${rate(winsCasually)} %, hints ${rate((first) => autoplay(first).won)} %; ${search}`,
  );
}
