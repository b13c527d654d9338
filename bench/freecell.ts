// Times the FreeCell solver beside fc-solve, if that is on the PATH. All times are CPU time.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { COMMAND, ensureBuilt } from '../scripts/dist.mjs';
import { choice } from '../src/cli/rule-flags.ts';
import { wholeNumberUpTo } from '../src/cli/search-flags.ts';
import { whyNotOn } from '../src/engine/building.ts';
import type { CardMove } from '../src/engine/move.ts';
import { adviser } from '../src/games/freecell/advice/adviser.ts';
import { LAST_CLASSIC_DEAL, winnableDeals } from '../src/games/freecell/advice/winnable.ts';
import { play } from '../src/games/freecell/play.ts';
import { deal, type FreeCellPosition, isWon, numberedDeck } from '../src/games/freecell/position.ts';
import { CELL_COUNTS, type CellCount, USUAL_CELLS } from '../src/games/freecell/rules.ts';
import { solver } from '../src/games/freecell/solver/solver.ts';
import { whole } from '../src/games/freecell/whole.ts';
import { NODE_MEMORY_BYTES } from '../src/solver/options.ts';
import type { Decision } from '../src/solver/outcome.ts';
import { withoutPauses } from '../src/solver/slices.ts';
import { reportFirstMoves } from './first-moves.ts';
import { meanOf } from './statistics.ts';

const SPEED_DEALS = 10_000;
const ROUNDS = 5;
const HINT_DEALS = 100;
const HARDEST_SHOWN = 3;
const PEER = 'freecell-solver-range-parallel-solve';
const PEER_WINS = 'This game is solveable';
const PEER_LOSES = 'I could not solve this game';
const PEER_STATES = 3_000_000;

const flags = new Command('npm run bench:freecell --')
  .description('Without a flag, it times the built command on deals 1 to 10,000.')
  .addOption(choice('--cells', CELL_COUNTS, 'the number of cells').default(USUAL_CELLS))
  .option('--all', 'decide deals 1 to 32,000, and compare with the list of winnable deals')
  .option(
    '--deals <count>',
    'with --all or --verdicts, stop at this deal',
    wholeNumberUpTo(LAST_CLASSIC_DEAL),
    LAST_CLASSIC_DEAL,
  )
  .option('--verdicts', "compare each deal's verdict with fc-solve's")
  .option('--impossible <file>', 'prove each deal that the file numbers lost')
  .option('--numbering', "replay fc-solve's wins of its own numbered deals under our rules")
  .option('--hints', 'the time that hints and rankings take, and how games by the hints go')
  .parse()
  .opts<{
    cells: CellCount;
    all?: true;
    deals: number;
    verdicts?: true;
    impossible?: string;
    numbering?: true;
    hints?: true;
  }>();

const RULES = { game: 'freecell', cells: flags.cells } as const;
const PEER_RULES = `--freecells-num ${flags.cells}`;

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
function childSeconds(output: string): number {
  const times = [...output.matchAll(/(\d+)m([\d.]+)s/gu)].slice(-2);
  if (times.length === 0) throw new Error('A command failed, so it has no time to compare.');
  return times.reduce((sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds), 0);
}

const secondsOf = (command: string): number => childSeconds(shell(`${command} >/dev/null && times`));
const peerSeconds = (last: number): number => secondsOf(`${PEER} 1 ${last} ${last} -l lg ${PEER_RULES}`);

function report(label: string, ours: number, theirs: number | undefined): void {
  const beside =
    theirs === undefined
      ? ''
      : `, fc-solve ${theirs.toFixed(2)} s, so ${(theirs / ours).toFixed(2)} times as fast`;
  console.log(`${label}: ${ours.toFixed(2)} s${beside}`);
}

/** Whole processes, by turns. */
function timeFirstDeals(): void {
  ensureBuilt();
  const folder = mkdtempSync(join(tmpdir(), 'kabal-bench-'));
  const survey = `"${process.execPath}" "${COMMAND}" survey --game freecell --cells ${flags.cells} --threads 1`;
  const [ours, theirs]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(secondsOf(`${survey} --deals ${SPEED_DEALS} --state "${join(folder, `${round}.json`)}"`));
    if (hasPeer) theirs.push(peerSeconds(SPEED_DEALS));
  }
  rmSync(folder, { recursive: true });
  report(
    `Deals 1 to ${SPEED_DEALS}, median of ${ROUNDS} rounds`,
    median(ours),
    hasPeer ? median(theirs) : undefined,
  );
}

/** The peer gives up at `PEER_STATES`, and is timed only on the deals that it gets to the end of. */
function proveImpossible(file: string): void {
  const results = readFileSync(file, 'utf8')
    .match(/\d+/gu)!
    .map(Number)
    .map((number) => {
      const { value, seconds } = timed(() => decide(numbered(number)));
      const peer = `make-microsoft-freecell-board -t ${number} | fc-solve -l lg ${PEER_RULES} -sel -mi ${PEER_STATES}`;
      const output = hasPeer ? shell(`${peer}; times`) : '';
      return {
        number,
        ...value,
        seconds,
        peerSeconds: output.includes(PEER_LOSES) ? childSeconds(output) : undefined,
      };
    });
  const total = (times: number[]): number => times.reduce((sum, seconds) => sum + seconds, 0);
  const proven = results.filter(({ verdict }) => verdict === 'unwinnable');
  report(
    `${proven.length} of ${results.length} proven lost`,
    total(results.map(({ seconds }) => seconds)),
    undefined,
  );
  for (const { number, states, seconds } of results
    .toSorted((one, other) => other.states - one.states)
    .slice(0, HARDEST_SHOWN)) {
    report(`Deal ${number}, ${states} states`, seconds, undefined);
  }
  const both = results.filter((result) => result.peerSeconds !== undefined);
  if (hasPeer)
    report(
      `The ${both.length} that fc-solve ends`,
      total(both.map(({ seconds }) => seconds)),
      total(both.map((result) => result.peerSeconds!)),
    );
  if (proven.length < results.length) process.exitCode = 1;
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
  const rest = results.filter(({ verdict }) => verdict !== 'winnable');
  console.log(
    `${rest.length} not won, ${rest.filter(({ verdict }) => verdict === 'unknown').length} of them undecided`,
  );
  for (const result of rest.toSorted((one, other) => other.states - one.states).slice(0, HARDEST_SHOWN)) {
    console.log(`Deal ${result.number}: ${result.verdict} after ${result.states} states`);
  }
  const listed = winnableDeals(RULES).filter((number) => number <= last);
  const wonNumbers = new Set(won.map(({ number }) => number));
  const agrees = listed.every((number) => wonNumbers.has(number));
  console.log(`The list of winnable deals ${agrees ? 'agrees' : 'DIFFERS'}`);
  if (!agrees) process.exitCode = 1;
}

/** fc-solve's usual searches leave out moves and miss some wins, so only its search by single cards proves a loss. */
function peerVerdict(number: number): Decision['verdict'] {
  const run = (search: string): string =>
    shell(`make-microsoft-freecell-board -t ${number} | fc-solve ${search} ${PEER_RULES} -sel -m -snx`);
  if (run('-l lg -mi 100000').includes(PEER_WINS)) return 'winnable';
  const output = run(`--method a-star -to 01ABCDE -mi ${PEER_STATES}`);
  if (output.includes(PEER_WINS)) return 'winnable';
  return output.includes(PEER_LOSES) ? 'unwinnable' : 'unknown';
}

function compareVerdicts(last: number): void {
  const pairs = upTo(last).map((number) => ({
    number,
    ours: decide(numbered(number)).verdict,
    theirs: peerVerdict(number),
  }));
  const agreed = (verdict: Decision['verdict']): number =>
    pairs.filter(({ ours, theirs }) => ours === verdict && theirs === verdict).length;
  console.log(`Of ${last} deals, both win ${agreed('winnable')} and both prove ${agreed('unwinnable')} lost`);
  for (const { number, ours, theirs } of pairs) {
    if (ours === theirs && ours !== 'unknown') continue;
    console.log(`Deal ${number}: ${ours}, and ${theirs} by fc-solve`);
    if (ours !== 'unknown' && theirs !== 'unknown') process.exitCode = 1;
  }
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
  const [line] = shell(
    `make-microsoft-freecell-board -t ${number} | fc-solve -l lg ${PEER_RULES} -m -snx`,
  ).split('This game');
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
  const numbers = [1, ...upTo(50).map((step) => step * 640), 1_000_000, 999_999_999].filter(
    (number) => decide(numbered(number)).verdict === 'winnable',
  );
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
else if (flags.verdicts) compareVerdicts(flags.deals);
else if (flags.impossible) proveImpossible(flags.impossible);
else if (flags.numbering) checkNumbering();
else if (flags.hints) timeHints();
else timeFirstDeals();
