// Measures the coach: how often it speaks, and whether the moves that it blames really lose more games.
import { Command } from 'commander';
import { movesOfPlan } from '../src/advice/advice.ts';
import type { Mistake } from '../src/advice/findings.ts';
import { Random } from '../src/cards/random.ts';
import { shuffled } from '../src/cards/shuffle.ts';
import { duration, percent } from '../src/cli/figures.ts';
import { addRuleFlags, readRules } from '../src/cli/rule-flags.ts';
import { wholeNumberUpTo } from '../src/cli/search-flags.ts';
import { Coach } from '../src/games/klondike/advice/coach.ts';
import { networkFor } from '../src/games/klondike/advice/networks.ts';
import { GREEDY, playPlainly } from '../src/games/klondike/advice/plain-player.ts';
import { playLegal } from '../src/games/klondike/play.ts';
import type { KlondikePosition } from '../src/games/klondike/position.ts';
import type { KlondikeRules } from '../src/games/klondike/rules.ts';
import { imagine, type KlondikeView, unseenCards, viewOf } from '../src/games/klondike/view.ts';
import { autoplay, deal, type Move } from '../src/index.ts';
import { withoutPauses } from '../src/solver/slices.ts';
import { meanOf } from './statistics.ts';

const GAMES_PER_MISTAKE = 6;

const command = new Command('npm run bench:coach --');
command.option('--deals <count>', 'how many deals to play', wholeNumberUpTo(1_000_000), 40);
const flags = addRuleFlags(command).parse().opts<{ deals: number }>();
const rules = readRules(command) as KlondikeRules;
const coach = new Coach(networkFor(rules));
const random = new Random(1);

type Blamed = Mistake & { readonly view: KlondikeView; readonly move: Move };

function watch(name: string, play: (first: KlondikePosition) => readonly Move[]): Blamed[] {
  const blamed: Blamed[] = [];
  const times: number[] = [];
  for (let number = 1; number <= flags.deals; number++) {
    let position = deal(number, rules);
    for (const move of play(position)) {
      const [view, startedAt] = [viewOf(position), performance.now()];
      const mistake = withoutPauses(coach.judge(view, move));
      times.push(performance.now() - startedAt);
      if (mistake !== undefined) blamed.push({ ...mistake, view, move });
      position = playLegal(position, move);
    }
  }
  const slow = duration(times.toSorted((one, other) => other - one)[Math.floor(times.length / 100)]!);
  console.log(
    `${name}: ${blamed.length} of ${times.length} moves blamed (${percent(blamed.length / times.length)}), 99 % within ${slow}`,
  );
  return blamed;
}

/** In points, by whole games of the blind player on fresh guesses at the unseen cards. */
function realCost({ view, move, better }: Blamed): number {
  let gap = 0;
  for (let game = 0; game < GAMES_PER_MISTAKE; game++) {
    const guess = imagine(view, shuffled(unseenCards(view), random));
    const wins = (line: Move[]): number => Number(autoplay(line.reduce(playLegal, guess), { seed: 2 }).won);
    gap += wins(movesOfPlan(better)) - wins([move]);
  }
  return (100 * gap) / GAMES_PER_MISTAKE;
}

watch('blind player, another seed', (first) => autoplay(first, { style: 'natural', seed: 1 }).moves);
const mistakes = watch('greedy player', (first) => {
  const moves: Move[] = [];
  playPlainly(first, GREEDY, random, (move) => moves.push(move));
  return moves;
});
console.log(`  cost as said: ${meanOf(mistakes.map(({ cost }) => 100 * cost))} points`);
console.log(`  cost in whole games: ${meanOf(mistakes.map((mistake) => realCost(mistake)))} points`);
const causes = mistakes.map(({ cause }) => cause);
for (const cause of new Set(causes))
  console.log(`  ${cause}: ${causes.filter((each) => each === cause).length}`);
