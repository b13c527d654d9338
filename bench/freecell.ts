// Times the FreeCell solver beside fc-solve, if that is on the PATH. All times are CPU time.
import { spawnSync } from 'node:child_process';
import { cpus, loadavg } from 'node:os';
import { Command } from 'commander';
import { wholeNumberUpTo } from '../src/cli/search-flags.ts';
import { whyNotOn } from '../src/engine/building.ts';
import type { CardMove } from '../src/engine/move.ts';
import { adviser } from '../src/games/freecell/advice/adviser.ts';
import { LAST_CLASSIC_DEAL, winnableDeals } from '../src/games/freecell/advice/winnable.ts';
import { play } from '../src/games/freecell/play.ts';
import { deal, type FreeCellPosition, isWon, numberedDeck } from '../src/games/freecell/position.ts';
import { solver } from '../src/games/freecell/solver/solver.ts';
import { whole } from '../src/games/freecell/whole.ts';
import { NODE_MEMORY_BYTES } from '../src/solver/options.ts';
import type { Decision } from '../src/solver/outcome.ts';
import { withoutPauses } from '../src/solver/slices.ts';
import { reportFirstMoves } from './first-moves.ts';
import { meanOf } from './statistics.ts';

const RULES = { game: 'freecell' } as const;
const SPEED_DEALS = 1000;
const ROUNDS = 5;
const HINT_DEALS = 100;
const PEER = 'freecell-solver-range-parallel-solve';

const flags = new Command('npm run bench:freecell --')
  .description('Without a flag, it times deals 1 to 1,000.')
  .option('--all', 'decide deals 1 to 32,000, and compare with the list of winnable deals')
  .option(
    '--deals <count>',
    'with --all, stop at this deal',
    wholeNumberUpTo(LAST_CLASSIC_DEAL),
    LAST_CLASSIC_DEAL,
  )
  .option('--numbering', "replay fc-solve's wins of its own numbered deals under our rules")
  .option('--hints', 'the time that hints and rankings take, and how games by the hints go')
  .parse()
  .opts<{ all?: true; deals: number; numbering?: true; hints?: true }>();

const numbered = (number: number): FreeCellPosition => deal(numberedDeck(number), RULES);
const upTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);
const decide = (position: FreeCellPosition): Decision =>
  withoutPauses(solver.decide(position, { states: Infinity, bytes: NODE_MEMORY_BYTES }));
const median = (values: number[]): number =>
  values.toSorted((one, other) => one - other)[values.length >> 1]!;
const shell = (script: string): string => spawnSync('sh', ['-c', script], { encoding: 'utf8' }).stdout ?? '';
const hasPeer = shell(`command -v ${PEER}`) !== '';

function timed<Value>(work: () => Value): { value: Value; seconds: number } {
  const before = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(before);
  return { value, seconds: (user + system) / 1e6 };
}

/** The shell's `times` ends with the user and system time of its children. */
function peerSeconds(last: number): number {
  const times = [
    ...shell(`${PEER} 1 ${last} ${last} -l lg >/dev/null && times`).matchAll(/(\d+)m([\d.]+)s/gu),
  ];
  if (times.length === 0) throw new Error(`${PEER} failed, so it has no time to compare.`);
  return times
    .slice(-2)
    .reduce((sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds), 0);
}

function report(label: string, ours: number, theirs: number | undefined): void {
  const beside =
    theirs === undefined ? '' : `, fc-solve ${theirs.toFixed(2)} s, ratio ${(ours / theirs).toFixed(2)}`;
  console.log(`${label}: ${ours.toFixed(2)} s${beside}`);
}

function timeFirstDeals(): void {
  const [ours, theirs]: [number[], number[]] = [[], []];
  for (let round = 0; round <= ROUNDS; round++) {
    ours.push(timed(() => upTo(SPEED_DEALS).map((number) => decide(numbered(number)).verdict)).seconds);
    if (hasPeer) theirs.push(peerSeconds(SPEED_DEALS));
  }
  const peer = hasPeer ? median(theirs) : undefined;
  report(`Deals 1 to ${SPEED_DEALS}, first round, with compiling`, ours[0]!, peer);
  report(`Median of ${ROUNDS} more rounds`, median(ours.slice(1)), peer);
}

function decideUpTo(last: number): void {
  const { value: results, seconds } = timed(() =>
    upTo(last).map((number) => {
      const { verdict, states } = decide(numbered(number));
      return { number, verdict, states };
    }),
  );
  report(`Deals 1 to ${last}`, seconds, hasPeer ? peerSeconds(last) : undefined);
  const won = results.filter(({ verdict }) => verdict === 'winnable');
  const states = won.map((result) => result.states);
  console.log(
    `${won.length} won. States: median ${median(states)}, mean ${meanOf(states)}, most ${Math.max(...states)}`,
  );
  for (const result of results.filter(({ verdict }) => verdict !== 'winnable')) {
    console.log(`Deal ${result.number}: ${result.verdict} after ${result.states} states`);
  }
  const listed = winnableDeals(RULES).filter((number) => number <= last);
  const agrees = won.map(({ number }) => number).join() === listed.join();
  console.log(`The list of winnable deals ${agrees ? 'agrees' : 'DIFFERS'}`);
  if (!agrees) process.exitCode = 1;
}

/** fc-solve names places: columns 1 to 8, cells a to d and home h. Only a run to an empty column has its length. */
function ourMove(
  { columns, cells }: FreeCellPosition,
  from: string,
  to: string,
  length = '1',
): CardMove | undefined {
  const [fromCell, toCell] = ['abcd'.indexOf(from), 'abcd'.indexOf(to)];
  const host = columns[Number(to) - 1]?.at(-1);
  const source = columns[Number(from) - 1] ?? [];
  const inColumn = host
    ? source.findLast((each) => !whyNotOn(each, host))
    : source.at(-Number.parseInt(length, 16));
  const card = cells[fromCell] ?? inColumn;
  return card && `${card}-${to === 'h' ? 'f' : toCell < 0 ? to : `c${toCell + 1}`}`;
}

function winsByPeer(number: number): boolean {
  const [line] = shell(`make-microsoft-freecell-board -t ${number} | fc-solve -l lg -m -snx`).split(
    'This game',
  );
  let position = numbered(number);
  for (const [, from, to, length] of line!.matchAll(/\b([1-8a-d])([1-8a-dh])(?:v(\w+))?\b/gu)) {
    const move = ourMove(position, from!, to!, length);
    const next = move && play(position, move);
    if (!next?.ok) return false;
    position = next.value;
  }
  return isWon(position);
}

function checkNumbering(): void {
  const numbers = [1, ...upTo(50).map((step) => step * 640), 1_000_000, 999_999_999];
  const failed = numbers.filter((number) => !winsByPeer(number));
  console.log(`${numbers.length - failed.length} of ${numbers.length} wins by fc-solve replay`, ...failed);
  if (failed.length > 0) process.exitCode = 1;
}

function timeHints(): void {
  const positions = upTo(HINT_DEALS).map(numbered);
  const hints = positions.map((position) => timed(() => withoutPauses(adviser.advise(position, {}))));
  const times = hints.map(({ seconds }) => seconds * 1000);
  const found = positions
    .map(decide)
    .flatMap((each) => (each.verdict === 'winnable' ? [each.moves.length] : []));
  const wins = hints.filter(({ value }) => value.prospect === 'proven-win');
  console.log(`${wins.length} of ${HINT_DEALS} first hints are proven wins`);
  console.log(`Milliseconds: median ${median(times).toFixed(0)}, most ${Math.max(...times).toFixed(0)}`);
  console.log(
    `Moves: ${meanOf(found)} as found, ${meanOf(wins.map(({ value }) => value.plans[0]!.length))} as hinted`,
  );
  console.log('Playing only the first move of each hint:');
  reportFirstMoves(whole, positions);
}

console.log(`${cpus()[0]?.model}, Node ${process.version}, load ${loadavg()[0]!.toFixed(1)}`);
if (!hasPeer) console.log('fc-solve is not on the PATH');
if (flags.all) decideUpTo(flags.deals);
else if (flags.numbering) checkNumbering();
else if (flags.hints) timeHints();
else timeFirstDeals();
