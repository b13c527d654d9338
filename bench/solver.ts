// Times the solver through the built command, and checks its verdicts against other solvers'.
import { cpus, loadavg } from 'node:os';
import { Command } from 'commander';
import { COMMAND, ensureBuilt } from '../scripts/dist.mjs';
import { numberedDeck } from '../src/cards/shuffle.ts';
import { duration, grouped, percent } from '../src/cli/figures.ts';
import { wholeNumberUpTo } from '../src/cli/search-flags.ts';
import { makeDeck } from '../src/formats/deck.ts';
import { DRAWS, PASSES } from '../src/games/klondike/rules.ts';
import { readRows } from '../tests/support/data.ts';
import type { Row } from '../tests/support/tsv.ts';
import { type Answer, type Run, runKabal, runPeer } from './solver-runs.ts';
import { quantile } from './statistics.ts';

interface Flags {
  readonly peer?: string;
  readonly threads?: true;
  readonly variants?: true;
  readonly lengths?: true;
  readonly deals?: number;
  readonly command?: string;
}

/** Each thread compiles the search for itself, which a short batch would mostly be measuring. */
const THREAD_DEALS = 10_000;
const VARIANT_DEALS = 1000;
const VARIANT_SECONDS = 1;

const flags = new Command('npm run bench --')
  .description('Without --threads, --variants or --lengths, it times draw 1 and draw 3 with take-back.')
  .option('--peer <command>', 'also time this shell command on the same deck lines; {draw} becomes 1 or 3')
  .option('--threads', 'one thread against two')
  .option('--variants', 'the share of deals decided within a second in the other ten rule sets')
  .option('--lengths', 'the length of the wins against the shortest')
  .option('--deals <count>', 'use only so many deals', wholeNumberUpTo(1_000_000))
  .option('--command <file>', "time this build's cli/main.js instead of the one in dist")
  .parse()
  .opts<Flags>();

function solve(decks: string[], solveFlags: string): Promise<Run<Answer>> {
  return runKabal(flags.command ?? COMMAND, decks, solveFlags.split(' '));
}

function numberedDecks(count: number): string[] {
  return Array.from({ length: count }, (_, index) => makeDeck(numberedDeck(index + 1)));
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function summary({ lines, seconds }: Run<Answer>): string {
  const times = lines.map(({ ms }) => ms);
  return [
    `${seconds.toFixed(2)} s`,
    `${grouped(sum(lines.map(({ states }) => states)))} states`,
    `median ${quantile(times, 0.5).toFixed(3)} ms`,
    `99th percentile ${duration(quantile(times, 0.99))}`,
    `slowest ${duration(quantile(times, 1))}`,
    `${lines.filter(({ verdict }) => verdict === 'unknown').length} unknown`,
  ].join(', ');
}

/** An unknown on either side contradicts nothing. */
function compare(answers: Answer[], decks: string[], other: string, verdicts: string[]): void {
  for (const [index, { verdict }] of answers.entries()) {
    const theirs = verdicts[index];
    if (verdict === theirs || verdict === 'unknown' || theirs === 'unknown') continue;
    console.error(
      `DISAGREEMENT on deal ${index + 1}: ${verdict}, but ${other} says ${theirs}: ${decks[index]}`,
    );
    process.exitCode = 1;
  }
}

async function measureSpeed(): Promise<void> {
  const rows = readRows('deals').slice(0, flags.deals);
  const decks = rows.map(({ deck }) => deck!);
  console.log(`\n${grouped(decks.length)} deals of deals.tsv, take-back, one thread`);
  for (const draw of DRAWS) {
    const run = await solve(decks, `--draw ${draw} --take-back --verdict-only --threads 1`);
    console.log(`draw ${draw}: ${summary(run)}`);
    const recordedVerdicts = rows.map((row) => row[`draw${draw}`]!);
    compare(run.lines, decks, 'deals.tsv', recordedVerdicts);
    if (flags.peer !== undefined) {
      const peer = await runPeer(flags.peer.replaceAll('{draw}', String(draw)), decks);
      const verdicts = peer.lines.map(({ verdict }) => verdict);
      compare(run.lines, decks, 'the peer', verdicts);
      const unknown = verdicts.filter((verdict) => verdict === 'unknown').length;
      console.log(`  peer: ${peer.seconds.toFixed(2)} s, ${unknown} unknown; ${speedUp(peer.seconds, run)}`);
      const [ours, theirs] = [run, peer].map(({ lines }) =>
        quantile(
          lines.map(({ ms }) => ms),
          0.5,
        ),
      );
      if (theirs! > 0)
        console.log(
          `  its median: ${theirs!.toFixed(3)} ms; kabal's is ${(ours! / theirs!).toFixed(1)} times that`,
        );
    } else console.log(`  lonelybot: ${recordedPeer(rows, draw)}`);
  }
}

function recordedPeer(rows: Row[], draw: number): string {
  const total = (column: string): number => sum(rows.map((row) => Number(row[`draw${draw}_${column}`])));
  const seconds = total('us') / 1e6;
  return `${grouped(total('states'))} states, ${seconds.toFixed(2)} s as recorded on another machine`;
}

function speedUp(peerSeconds: number, { seconds }: Run<Answer>): string {
  return `kabal is ${(peerSeconds / seconds).toFixed(2)} times as fast`;
}

async function measureThreads(): Promise<void> {
  const decks = numberedDecks(flags.deals ?? THREAD_DEALS);
  console.log(`\n${grouped(decks.length)} numbered deals, draw 3, take-back`);
  const one = await solve(decks, '--draw 3 --take-back --verdict-only --threads 1');
  console.log(`one thread:  ${summary(one)}`);
  const two = await solve(decks, '--draw 3 --take-back --verdict-only --threads 2');
  console.log(`two threads: ${summary(two)}`);
  compare(
    two.lines,
    decks,
    'one thread',
    one.lines.map(({ verdict }) => verdict),
  );
  console.log(`two threads are ${(one.seconds / two.seconds).toFixed(2)} times as fast`);
}

async function measureVariants(): Promise<void> {
  const decks = numberedDecks(flags.deals ?? VARIANT_DEALS);
  console.log(`\n${grouped(decks.length)} numbered deals, one thread, ${VARIANT_SECONDS} s each`);
  const ruleSets = DRAWS.flatMap((draw) =>
    PASSES.flatMap((passes) =>
      (passes === 'unlimited' ? ['--no-take-back'] : ['--take-back', '--no-take-back']).map(
        (takeBack) => `--draw ${draw} --passes ${passes} ${takeBack}`,
      ),
    ),
  );
  for (const rules of ruleSets) {
    const run = await solve(decks, `${rules} --verdict-only --threads 1 --time-limit ${VARIANT_SECONDS}`);
    const decided = run.lines.filter(({ verdict }) => verdict !== 'unknown').length;
    console.log(`${rules.padEnd(43)}${percent(decided / decks.length).padStart(8)} decided; ${summary(run)}`);
  }
}

async function measureLengths(): Promise<void> {
  const games = readRows('games').slice(0, flags.deals);
  console.log(`\n${games.length} shortest wins of games.tsv, take-back, one thread`);
  const length = (moves = ''): number => moves.split(' ').length;
  const ratios: number[] = [];
  const times: number[] = [];
  for (const draw of new Set(games.map((game) => game.draw))) {
    const rows = games.filter((game) => game.draw === draw);
    const decks = rows.map(({ deck }) => deck!);
    const { lines } = await solve(decks, `--draw ${draw} --take-back --threads 1`);
    compare(
      lines,
      decks,
      'games.tsv',
      decks.map(() => 'winnable'),
    );
    for (const [index, { verdict, moves, ms }] of lines.entries()) {
      ratios.push(verdict === 'winnable' ? length(moves) / length(rows[index]!.moves) : Number.MAX_VALUE);
      times.push(ms);
    }
  }
  const [median, worst] = [0.5, 1].map((share) => quantile(ratios, share).toFixed(3));
  console.log(`moves against the shortest: median ${median}, worst ${worst}`);
  console.log(`time: median ${duration(quantile(times, 0.5))}, slowest ${duration(quantile(times, 1))}`);
}

if (flags.command === undefined) ensureBuilt();
console.log(
  `${cpus()[0]?.model}, ${cpus().length} cores, load ${loadavg()[0]!.toFixed(1)}, Node ${process.version}`,
);
try {
  if (flags.peer !== undefined || !(flags.threads || flags.variants || flags.lengths)) await measureSpeed();
  if (flags.threads) await measureThreads();
  if (flags.variants) await measureVariants();
  if (flags.lengths) await measureLengths();
} catch (error) {
  console.error(`error: ${(error as Error).message}`);
  process.exitCode = 1;
}
