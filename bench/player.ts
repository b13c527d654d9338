// Plays numbered deals blind on one thread, and reports how often they are won.
import { readFileSync, writeFileSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { Command } from 'commander';
import type { Advice, PlayOptions } from '../src/advice/advice.ts';
import { playOut } from '../src/advice/autoplay.ts';
import { Random } from '../src/cards/random.ts';
import { LAST_DEAL_NUMBER, numberedDeck } from '../src/cards/shuffle.ts';
import { duration, grouped, percent } from '../src/cli/figures.ts';
import { addPlayFlags } from '../src/cli/play-flags.ts';
import { addRuleFlags, readRules } from '../src/cli/rule-flags.ts';
import { wholeNumberUpTo } from '../src/cli/search-flags.ts';
import { winnableInterval } from '../src/solver/interval.ts';
import { ALL_ADVICE, type Follows, GREEDY, playPlainly } from '../src/games/klondike/advice/plain-player.ts';
import { cardsHome, deal, type KlondikePosition } from '../src/games/klondike/position.ts';
import type { KlondikeRules } from '../src/games/klondike/rules.ts';
import { loadAdvising } from '../src/loading/searches.ts';
import { withoutPauses } from '../src/solver/slices.ts';
import { type Forecast, reportCalibration } from './calibration.ts';
import { Habits } from './habits.ts';
import { meanOf } from './statistics.ts';

/** The five pieces of advice, each with what a player does without it. */
const ADVICE: Record<keyof Follows, string> = {
  turnEarly: 'Turn hidden cards early (or: only after a pass through the stock)',
  longestFirst: 'Attack the longest columns first (or: any column)',
  kingReady: 'Do not empty a column without a king ready (or: whenever it can be)',
  keepDown: 'Do not send up a card that may be needed (or: send up all that can go)',
  purposefulStock: 'Use the stock on purpose (or: play every card that fits)',
};

interface Flags extends PlayOptions {
  readonly deals: number;
  readonly from: number;
  readonly baselines?: true;
  readonly advice?: true;
  readonly calibration?: true;
  readonly habits?: true;
  readonly save?: string;
  readonly against?: string;
}

const command = new Command('npm run bench:play --')
  .option('--deals <count>', 'how many deals to play', wholeNumberUpTo(1_000_000), 2000)
  .option('--from <number>', 'the first of them', wholeNumberUpTo(LAST_DEAL_NUMBER), 1)
  .option('--calibration', 'also compare the chances given with what happened')
  .option('--habits', 'also count its moves, what it passes over, and the reasons that it gives')
  .option('--save <file>', 'write down how each deal ended')
  .option('--against <file>', 'compare deal by deal with a run that was saved')
  .option('--baselines', 'instead, the greedy player and the one that follows the usual advice')
  .option('--advice', 'instead, the worth of each piece of advice, by leaving it out');
const flags = addRuleFlags(addPlayFlags(command)).parse().opts<Flags>();
const rules = readRules(command) as KlondikeRules;
const advising = await loadAdvising(rules);

/** Gives the cards home at the end of each game. */
function measure(name: string, play: (first: KlondikePosition, game: number) => number): number[] {
  const before = process.cpuUsage();
  const home = Array.from({ length: flags.deals }, (_, game) =>
    play(deal(numberedDeck(flags.from + game), rules), game),
  );
  const time = duration(process.cpuUsage(before).user / 1000 / home.length);
  const wins = home.filter((cards) => cards === 52).length;
  const [low, high] = winnableInterval(wins, 0, home.length).map((end) => percent(end));
  console.log(
    `${name}: ${percent(wins / home.length)} won (${low} to ${high}), ${meanOf(home)} cards home, ${time} of CPU a game`,
  );
  return home;
}

function measurePlain(name: string, follows: Follows): number[] {
  return measure(name, (first, game) => cardsHome(playPlainly(first, follows, new Random(game))));
}

function weighAdvice(): void {
  const withAll = measurePlain('all five', ALL_ADVICE);
  for (const [piece, text] of Object.entries(ADVICE)) {
    const without = measurePlain(`without: ${text}`, { ...ALL_ADVICE, [piece]: false });
    console.log(`  worth ${pointsGained(withAll, without)} points`);
  }
}

function pointsGained(home: number[], otherHome: number[]): string {
  return meanOf(home.map((cards, game) => 100 * (Number(cards === 52) - Number(otherHome[game] === 52))));
}

/** The cards home in a saved run, on the deals of this one. */
function savedHome(file: string): number[] {
  const saved = JSON.parse(readFileSync(file, 'utf8')) as { from: number; home: number[] };
  const home = saved.home.slice(flags.from - saved.from).slice(0, flags.deals);
  if (flags.from < saved.from || home.length < flags.deals)
    command.error(`error: ${file} lacks some of these deals`);
  return home;
}

function measurePlayer(): void {
  const { effort, style, seed } = flags;
  const [forecasts, habits] = [new Array<Forecast>(), new Habits()];
  const otherHome = flags.against === undefined ? undefined : savedHome(flags.against);
  const home = measure(`${effort!}, ${style!}`, (first, game) => {
    const given: Advice[] = [];
    const options = { effort, style, seed, wantsChance: flags.calibration === true };
    const playout = withoutPauses(playOut(advising, first, options, (advice) => given.push(advice)));
    forecasts.push(...given.map(({ winChance }) => ({ chance: winChance, won: playout.won, game })));
    if (flags.habits) habits.add(first, playout, given);
    return playout.cardsHome;
  });
  if (flags.save !== undefined) writeFileSync(flags.save, JSON.stringify({ from: flags.from, home }));
  if (otherHome !== undefined) {
    const cards = meanOf(home.map((each, game) => each - otherHome[game]!));
    console.log(`  gained on the saved run: ${pointsGained(home, otherHome)} points, ${cards} cards home`);
  }
  if (flags.habits) console.log(habits.report());
  if (flags.calibration && !reportCalibration(forecasts)) process.exitCode = 1;
}

console.log(
  `${cpus()[0]?.model}, ${cpus().length} cores, load ${loadavg()[0]!.toFixed(1)}, Node ${process.version}`,
);
console.log(`${grouped(flags.deals)} deals from ${grouped(flags.from)}, ${JSON.stringify(rules)}`);
if (flags.baselines) {
  measurePlain('greedy', GREEDY);
  measurePlain('advice', ALL_ADVICE);
}
if (flags.advice) weighAdvice();
if (!flags.baselines && !flags.advice) measurePlayer();
