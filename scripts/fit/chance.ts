// Fits the line through the log-odds that corrects a network's chance of winning.
import { Option } from 'commander';
import { type Line, NO_CORRECTION } from '../../src/advice/log-odds.ts';
import { grouped } from '../../src/cli/figures.ts';
import { comparison, meanOf } from './comparison.ts';
import { fitCommand, type FitFlags } from './flags.ts';
import { CORRECTIONS, forecastsOf } from './forecasts.ts';
import { fitLine, type Forecast, logLoss } from './logistic-line.ts';

const FIRST_FITTING_DEAL = 600_000_000;
const FIRST_HELD_OUT_DEAL = 700_000_000;

const flags = fitCommand('chance', { deals: 1500, heldOut: 500 })
  .addOption(
    new Option('--line <name>', 'the line to fit').choices(Object.keys(CORRECTIONS)).default('draw-3'),
  )
  .parse()
  .opts<FitFlags & { line: string }>();
const correction = CORRECTIONS[flags.line]!;

function playGames(first: number, count: number): Forecast[][] {
  return Array.from({ length: count }, (_, index) => forecastsOf(correction, first + index));
}

const start = flags.start === 'neutral' ? NO_CORRECTION : correction.line;
const { slope, lift } = fitLine(playGames(FIRST_FITTING_DEAL, flags.deals).flat(), start);
const fitted: Line = { slope: Number(slope.toFixed(2)), lift: Number(lift.toFixed(2)) };
console.log(`${flags.line}: { slope: ${fitted.slope}, lift: ${fitted.lift} }`);

const games = playGames(FIRST_HELD_OUT_DEAL, flags.heldOut);
const choicesPerGame = meanOf(games.map(({ length }) => length));
// By game, since the choices of one game share its outcome.
const losses = (line: Line): number[] => games.map((forecasts) => logLoss(forecasts, line) / choicesPerGame);
console.log(`Means of ${grouped(games.length)} held-out deals, from ${grouped(FIRST_HELD_OUT_DEAL)} on:`);
console.log(`  Log loss of a choice: ${comparison(losses(fitted), losses(correction.line), 4)}`);
console.log(`  Without a correction: ${meanOf(losses(NO_CORRECTION)).toFixed(4)}`);
