// The Pyramid solver on the shared verdicts, and how often each preset is won with the cards known and by the hints.
import { existsSync, readFileSync } from 'node:fs';
import { Command } from 'commander';
import { playOut } from '../src/advice/autoplay.ts';
import { duration } from '../src/cli/figures.ts';
import { wholeNumberUpTo } from '../src/cli/search-flags.ts';
import { PYRAMID_BOOK } from '../src/games/pyramid/rules.ts';
import { type Card, deal, solve } from '../src/index.ts';
import { finished } from '../src/solver/slices.ts';
import { type Forecast, reportCalibration } from './calibration.ts';
import { meanOf } from './statistics.ts';

const VERDICTS = '../shared/data/pyramid.tsv';

const { deals, from, hints } = new Command('npm run bench:pyramid --')
  .option('--hints', 'play numbered deals by the hints instead')
  .option('--deals <count>', 'how many of them', wholeNumberUpTo(1_000_000), 300)
  .option('--from <number>', 'the first of them', wholeNumberUpTo(900_000_000), 1)
  .parse()
  .opts<{ deals: number; from: number; hints?: true }>();

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function checkVerdicts(): void {
  const rows = readFileSync(VERDICTS, 'utf8')
    .trim()
    .split(/\r?\n/u)
    .slice(1)
    .map((line) => line.split('\t'));
  for (const verdictOnly of [true, false]) {
    const startedAt = cpuMs();
    const found = rows.map(([deck]) =>
      solve(deal(deck!.split(' ') as Card[], { game: 'pyramid' }), { verdictOnly }),
    );
    const agreed = found.filter(({ verdict }, index) => verdict === rows[index]![1]).length;
    const excess = found.flatMap(({ moves }, index) =>
      moves ? [moves.length - Number(rows[index]![2])] : [],
    );
    const lengths = verdictOnly ? '' : `; ${meanOf(excess)} moves over the shortest`;
    console.log(
      `${agreed} of ${rows.length} agree, ${duration((cpuMs() - startedAt) / rows.length)} of CPU each${lengths}`,
    );
    if (agreed < rows.length) process.exitCode = 1;
  }
}

function playByHints(): void {
  for (const [name, rules] of Object.entries(PYRAMID_BOOK.presets)) {
    const forecasts: Forecast[] = [];
    const firsts = Array.from({ length: deals }, (_, game) => deal<'pyramid'>(from + game, rules));
    const startedAt = cpuMs();
    const wins = firsts.map((first, game) => {
      const chances: number[] = [];
      const { won } = finished(playOut(first, {}, ({ winChance }) => chances.push(winChance)));
      forecasts.push(...chances.map((chance) => ({ chance, won, game })));
      return 100 * Number(won);
    });
    console.log(
      `${name}: the hints win ${meanOf(wins)} %, ${duration((cpuMs() - startedAt) / forecasts.length)} of CPU a hint`,
    );
    reportCalibration(forecasts);
  }
}

if (hints) playByHints();
else if (existsSync(VERDICTS)) checkVerdicts();
else console.log(`There is no ${VERDICTS} to check against. Try --hints.`);
