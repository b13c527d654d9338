// Spider's figures: tsx bench/spider.ts solve|hints|first-moves|others [suits] [first deal] [last deal] [quick|strong]
import { type Advice, type AdviceOptions, movesOfPlan } from '../src/advice/advice.ts';
import { deal, isWon, numberedDeck, type SpiderPosition, viewOf } from '../src/games/spider/position.ts';
import { type SpiderRules, SUIT_COUNTS } from '../src/games/spider/rules.ts';
import { percent } from '../src/cli/figures.ts';
import { winnableInterval } from '../src/solver/interval.ts';
import { NODE_MEMORY_BYTES } from '../src/solver/options.ts';
import type { Decision } from '../src/solver/outcome.ts';
import { withoutPauses } from '../src/solver/slices.ts';
import { after } from '../src/games/spider/solver/line.ts';
import { whole } from '../src/games/spider/whole.ts';
import { reportCalibration } from './calibration.ts';

const { adviser, solver } = whole;
const TIME_LIMIT_MS = 5000;
const [task = 'solve', suitsAsked = 'all', first = '1', last = '200', effort] = process.argv.slice(2);
const OPTIONS: AdviceOptions = { effort: effort === 'strong' ? 'strong' : 'quick' };

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function spread(values: readonly number[]): string {
  const sorted = values.toSorted((one, other) => one - other);
  const at = (share: number): string => (sorted[Math.floor(share * (sorted.length - 1))] ?? NaN).toFixed(0);
  return `median ${at(0.5)}, 95 % ${at(0.95)}, 99.9 % ${at(0.999)}, most ${at(1)}`;
}

function decideInTime(position: SpiderPosition): Decision | undefined {
  const deadline = cpuMs() + TIME_LIMIT_MS;
  const search = solver.decide(position, { states: Infinity, bytes: NODE_MEMORY_BYTES });
  for (let step = search.next(); cpuMs() < deadline; step = search.next()) if (step.done) return step.value;
  return undefined;
}

function solve(deals: readonly SpiderPosition[]): void {
  const wins = deals.flatMap((position) => {
    const start = cpuMs();
    const decision = decideInTime(position);
    if (decision?.verdict !== 'winnable') return [];
    const decided = cpuMs();
    const { length } = withoutPauses(solver.shorten(position, decision.moves));
    return [{ ms: decided - start, states: decision.states, length, shorteningMs: cpuMs() - decided }];
  });
  console.log(`  solved within ${TIME_LIMIT_MS} ms of CPU: ${wins.length} of ${deals.length}`);
  for (const figure of ['ms', 'states', 'length', 'shorteningMs'] as const) {
    console.log(`  ${figure}: ${spread(wins.map((win) => win[figure]))}`);
  }
}

interface Hint {
  readonly advice: Advice;
  readonly ms: number;
}

interface Playout {
  readonly hints: Hint[];
  readonly moves: number;
  readonly end: 'won' | 'lost' | 'circled';
}

function followHints(start: SpiderPosition, options: AdviceOptions, movesOf = movesOfPlan): Playout {
  const [hints, met] = [new Array<Hint>(), new Set<string>()];
  for (let [position, moves] = [start, 0]; ;) {
    const [view, began] = [viewOf(position), cpuMs()];
    if (met.has(JSON.stringify(view))) return { hints, moves, end: 'circled' };
    met.add(JSON.stringify(view));
    const advice = withoutPauses(adviser.advise(view, options));
    hints.push({ advice, ms: cpuMs() - began });
    if (advice.plans[0] === undefined) return { hints, moves, end: isWon(position) ? 'won' : 'lost' };
    const line = movesOf(advice.plans[0]);
    [position, moves] = [line.reduce(after, position), moves + line.length];
  }
}

function reportGames(games: readonly Playout[]): void {
  const count = (end: Playout['end']): number => games.filter((game) => game.end === end).length;
  const [low, high] = winnableInterval(count('won'), 0, games.length).map((end) => percent(end));
  const seconds =
    games.flatMap(({ hints }) => hints).reduce((sum, { ms }) => sum + ms / 1000, 0) / games.length;
  console.log(
    `  won ${count('won')} of ${games.length} (${low} to ${high}), circled in ${count('circled')}, ${seconds.toFixed(2)} s a game`,
  );
  console.log(
    `  moves in a win: ${spread(games.filter(({ end }) => end === 'won').map(({ moves }) => moves))}`,
  );
  console.log(`  ms of CPU a hint: ${spread(games.flatMap(({ hints }) => hints.map(({ ms }) => ms)))}`);
}

function reportHints(deals: readonly SpiderPosition[]): void {
  const games = deals.map((start) => followHints(start, OPTIONS));
  reportGames(games);
  const hints = games.flatMap(({ hints: given, end }, game) =>
    given.map(({ advice }) => ({ ...advice, game, won: end === 'won' })),
  );
  const forecasts = hints
    .filter(({ prospect }) => prospect === 'hidden')
    .map(({ winChance, game, won }) => ({ chance: winChance, game, won }));
  if (!reportCalibration(forecasts)) process.exitCode = 1;
  const ranOut = hints.filter(({ prospect }) => prospect === 'no-win-found');
  console.log(`  won after ${ranOut.filter(({ won }) => won).length} of ${ranOut.length} hints that ran out`);
  const codes = hints.flatMap(({ plans }) => plans[0]?.map(({ reason }) => reason.code) ?? []);
  const shares = groupsOf(codes, String).map(
    ([code, { length }]) => `${code} ${((100 * length) / codes.length).toFixed(1)}`,
  );
  console.log(`  reasons in %: ${shares.join(', ')}`);
}

function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  return [...new Set(items.map(keyOf))]
    .toSorted()
    .map((key) => [key, items.filter((item) => keyOf(item) === key)]);
}

/** Asks anew after every move. */
function firstMoves(deals: readonly SpiderPosition[]): void {
  reportGames(deals.map((start) => followHints(start, OPTIONS, ([step]) => step!.moves)));
}

/** With the next best plans, as the page asks. That ranks every move. */
function withOthers(deals: readonly SpiderPosition[]): void {
  reportGames(deals.map((start) => followHints(start, { ...OPTIONS, wantsOthers: true })));
}

const TASKS = { solve, hints: reportHints, 'first-moves': firstMoves, others: withOthers };
const run = Object.entries(TASKS).find(([name]) => name === task)?.[1];
if (run === undefined)
  throw new RangeError(`The task is one of ${Object.keys(TASKS).join(', ')}, not ${task}`);
for (const suits of SUIT_COUNTS.filter((count) => ['all', String(count)].includes(suitsAsked))) {
  const rules: SpiderRules = { game: 'spider', suits, scoring: 'none' };
  const numbers = Array.from(
    { length: Number(last) - Number(first) + 1 },
    (_, index) => Number(first) + index,
  );
  console.log(`Suits: ${suits}, deals ${first} to ${last}`);
  run(numbers.map((number) => deal(numberedDeck(number, rules), rules)));
}
