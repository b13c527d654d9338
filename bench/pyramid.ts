// How often each Pyramid preset is won with the cards known and by the hints, and how quickly.
import { Command } from 'commander';
import { playOut } from '../src/advice/autoplay.ts';
import { duration, grouped, percent } from '../src/cli/figures.ts';
import { wholeNumberUpTo } from '../src/cli/search-flags.ts';
import { book } from '../src/games/pyramid/book.ts';
import type { PyramidPosition } from '../src/games/pyramid/position.ts';
import type { PyramidRules } from '../src/games/pyramid/rules.ts';
import { whole } from '../src/games/pyramid/whole.ts';
import { type Card, deal, solve } from '../src/index.ts';
import { withoutPauses } from '../src/solver/slices.ts';
import { optionalFile } from '../tests/support/optional-data.ts';
import { readTsv } from '../tests/support/tsv.ts';
import { type Forecast, reportCalibration } from './calibration.ts';
import { reportFirstMoves } from './first-moves.ts';
import { meanOf } from './statistics.ts';

const command = new Command('npm run bench:pyramid --')
  .description('Without a flag, it solves numbered deals under each preset.')
  .option('--deals <count>', 'how many deals', wholeNumberUpTo(1_000_000), 150)
  .option('--from <number>', 'the first of them', wholeNumberUpTo(900_000_000), 1)
  .option('--hints', 'play them by the hints instead')
  .option('--first-moves', 'instead, play only the first move of each hint, and time hints and rankings')
  .option('--verdicts', 'instead, compare with all the verdicts in the optional pyramid.tsv');
const { deals, from, hints, firstMoves, verdicts } = command
  .parse()
  .opts<{ deals: number; from: number; hints?: true; firstMoves?: true; verdicts?: true }>();

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function numberedDeals(rules: PyramidRules): PyramidPosition[] {
  return Array.from({ length: deals }, (_, game) => deal<'pyramid'>(from + game, rules));
}

function solveNumberedDeals(): void {
  for (const [name, rules] of Object.entries(book.presets)) {
    const firsts = numberedDeals(rules);
    const startedAt = cpuMs();
    const found = firsts.map((first) => solve(first, { verdictOnly: true }));
    const time = duration((cpuMs() - startedAt) / deals);
    const count = (verdict: string): number => found.filter((each) => each.verdict === verdict).length;
    const states = grouped(found.reduce((sum, each) => sum + each.states, 0));
    console.log(
      `${name}: ${percent(count('winnable') / deals)} winnable, ${count('unknown')} unknown, ${states} states, ${time} of CPU a deal`,
    );
  }
}

function checkVerdicts(): void {
  const file =
    optionalFile('pyramid.tsv') ?? command.error('error: There is no pyramid.tsv; see tests/data/README.md.');
  const rows = readTsv(file);
  for (const verdictOnly of [true, false]) {
    const startedAt = cpuMs();
    const found = rows.map(({ deck }) =>
      solve(deal(deck!.split(' ') as Card[], { game: 'pyramid' }), { verdictOnly }),
    );
    const agreed = found.filter(({ verdict }, index) => verdict === rows[index]!.verdict).length;
    const excess = found.flatMap(({ moves }, index) =>
      moves ? [moves.length - Number(rows[index]!.shortest)] : [],
    );
    const lengths = verdictOnly ? '' : `; ${meanOf(excess)} moves over the shortest`;
    console.log(
      `${agreed} of ${rows.length} agree, ${duration((cpuMs() - startedAt) / rows.length)} of CPU each${lengths}`,
    );
    if (agreed < rows.length) process.exitCode = 1;
  }
}

function playByHints(): void {
  for (const [name, rules] of Object.entries(book.presets)) {
    const forecasts: Forecast[] = [];
    const firsts = numberedDeals(rules);
    const startedAt = cpuMs();
    const wins = firsts.map((first, game) => {
      const chances: number[] = [];
      const { won } = withoutPauses(playOut(whole, first, {}, ({ winChance }) => chances.push(winChance)));
      forecasts.push(...chances.map((chance) => ({ chance, won, game })));
      return 100 * Number(won);
    });
    console.log(
      `${name}: the hints win ${meanOf(wins)} %, ${duration((cpuMs() - startedAt) / forecasts.length)} of CPU a hint`,
    );
    reportCalibration(forecasts);
  }
}

function playFirstMoves(): void {
  for (const [name, rules] of Object.entries(book.presets)) {
    console.log(`${name}:`);
    reportFirstMoves(whole, numberedDeals(rules));
  }
}

if (hints) playByHints();
else if (firstMoves) playFirstMoves();
else if (verdicts) checkVerdicts();
else solveNumberedDeals();
