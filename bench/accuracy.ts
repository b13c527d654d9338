// Whether the accuracy tells players apart, and whether it is blind to how kind their deals were.
import { Command } from 'commander';
import { percent } from '../src/cli/figures.ts';
import { addRuleFlags, readRules } from '../src/cli/rule-flags.ts';
import { wholeNumberUpTo } from '../src/cli/search-flags.ts';
import { firstPosition } from '../src/engine/start.ts';
import { type AnyPosition, isWon, replay, review, type Review, solve } from '../src/index.ts';
import { gameOf } from '../src/library/lookup.ts';
import { playersFor } from './players.ts';
import { meanOf } from './statistics.ts';

const command = new Command('npm run bench:accuracy --');
command.option('--deals <count>', 'how many deals to play', wholeNumberUpTo(1_000_000), 200);
command.option('--from <number>', 'the first deal', wholeNumberUpTo(2 ** 31), 1);
command.option('--unwinnable', 'pass over the deals that are not proven unwinnable');
const flags = addRuleFlags(command).parse().opts<{ deals: number; from: number; unwinnable?: true }>();
const rules = readRules(command);
const dealt = (number: number): AnyPosition =>
  firstPosition(gameOf(rules), { kind: 'deal', number }, rules) as AnyPosition;

const numbers: number[] = [];
for (let number = flags.from; numbers.length < flags.deals; number++) {
  const isTaken =
    !flags.unwinnable ||
    solve(dealt(number), { verdictOnly: true, maxStates: 100_000 }).verdict === 'unwinnable';
  if (isTaken) numbers.push(number);
}
console.log(`${numbers.length} deals from ${numbers[0]} to ${numbers.at(-1)}`);

/** As in the statistics, a game without a real choice is left out. */
function accuracyOf(reviews: readonly Review[]): string {
  const judged = reviews.filter(({ hadChoice }) => hadChoice).map(({ accuracy }) => accuracy);
  return judged.length === 0 ? 'none' : `${meanOf(judged)} (${judged.length} games)`;
}

let above: { name: string; reviews: Review[] } | undefined;
for (const [name, play] of Object.entries(playersFor(rules))) {
  const startedAt = performance.now();
  const games = numbers.map((number) => {
    const first = dealt(number);
    const moves = play(first, number);
    const last = replay(first, moves);
    return { won: last.ok && isWon(last.value), found: review(first, moves) };
  });
  const reviews = games.map(({ found }) => found);
  const seconds = ((performance.now() - startedAt) / 1000).toFixed(0);
  console.log(
    `${name}: won ${percent(games.filter(({ won }) => won).length / games.length)}, in ${seconds} s`,
  );
  console.log(`  accuracy: ${accuracyOf(reviews)}`);
  console.log(`  on winnable deals: ${accuracyOf(reviews.filter((each) => each.winnableAtStart === true))}`);
  console.log(
    `  on unwinnable deals: ${accuracyOf(reviews.filter((each) => each.winnableAtStart === false))}`,
  );
  const gaps = above?.reviews.map(({ accuracy }, index) => accuracy - reviews[index]!.accuracy);
  if (gaps) console.log(`  below ${above!.name}, deal by deal: ${meanOf(gaps)}`);
  above = { name, reviews };
}
