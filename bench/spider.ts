// Spider's figures: tsx bench/spider.ts solve|hints|fit [suits] [first deal] [last deal] [quick|strong]
import { type AdviceOptions, movesOfPlan } from '../src/advice/advice.ts';
import { advise } from '../src/games/spider/advice/advise.ts';
import { featuresOf, logistic } from '../src/games/spider/advice/chance.ts';
import { deal, isWon, numberedDeck, type SpiderPosition, viewOf } from '../src/games/spider/position.ts';
import { type SpiderRules, SUIT_COUNTS } from '../src/games/spider/rules.ts';
import { NODE_MEMORY_BYTES } from '../src/solver/options.ts';
import type { Decision } from '../src/solver/outcome.ts';
import { withoutPauses } from '../src/solver/slices.ts';
import { after } from '../src/games/spider/solver/line.ts';
import { solver } from '../src/games/spider/solver/solver.ts';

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
  return `median ${at(0.5)}, 95 % ${at(0.95)}, most ${at(1)}`;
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
  readonly features: number[];
  readonly chance: number;
  readonly isGuess: boolean;
  readonly ms: number;
  readonly wasWon: boolean;
}

function followHints(start: SpiderPosition): Hint[] {
  const hints: Omit<Hint, 'wasWon'>[] = [];
  for (let position = start; ;) {
    const [view, began] = [viewOf(position), cpuMs()];
    const { plans, winChance, prospect } = withoutPauses(advise(view, OPTIONS));
    hints.push({
      features: featuresOf(view),
      chance: winChance,
      isGuess: !prospect.startsWith('proven'),
      ms: cpuMs() - began,
    });
    const wasWon = isWon(position);
    if (plans[0] === undefined) return hints.map((hint) => ({ ...hint, wasWon }));
    position = movesOfPlan(plans[0]).reduce(after, position);
  }
}

function reportHints(deals: readonly SpiderPosition[]): void {
  const games = deals.map(followHints);
  console.log(`  won by the hints: ${games.filter(([hint]) => hint!.wasWon).length} of ${deals.length}`);
  console.log(`  ms of CPU a hint: ${spread(games.flat().map(({ ms }) => ms))}`);
  for (let fifth = 0; fifth < 5; fifth++) {
    const alike = games.flat().filter(({ chance, isGuess }) => isGuess && Math.floor(chance * 5) === fifth);
    if (alike.length === 0) continue;
    const percent = (of: (hint: Hint) => number): string =>
      ((100 * alike.reduce((sum, hint) => sum + of(hint), 0)) / alike.length).toFixed(0);
    console.log(
      `  said ${percent(({ chance }) => chance)} %, won ${percent(({ wasWon }) => Number(wasWon))} % (${alike.length} hints)`,
    );
  }
}

/** Logistic regression by gradient descent with momentum. */
function fit(deals: readonly SpiderPosition[]): void {
  const [rounds, rate, momentum] = [1000, 0.2, 0.97];
  const hints = deals.flatMap(followHints).filter(({ isGuess }) => isGuess);
  const coefficients = hints[0]!.features.map(() => 0);
  let steps = [...coefficients];
  for (let round = 0; round < rounds; round++) {
    const pushed = steps.map((step) => step * momentum);
    for (const { features, wasWon } of hints) {
      const error = (Number(wasWon) - logistic(features, coefficients)) / hints.length;
      features.forEach((feature, index) => (pushed[index]! += rate * error * feature));
    }
    pushed.forEach((step, index) => (coefficients[index]! += step));
    steps = pushed;
  }
  console.log(`  [${coefficients.map((value) => value.toFixed(2)).join(', ')}]`);
}

const run = { solve, hints: reportHints, fit }[task];
if (run === undefined) throw new RangeError(`The task is solve, hints or fit, not ${task}`);
for (const suits of SUIT_COUNTS.filter((count) => ['all', String(count)].includes(suitsAsked))) {
  const rules: SpiderRules = { game: 'spider', suits, scoring: 'none' };
  const numbers = Array.from(
    { length: Number(last) - Number(first) + 1 },
    (_, index) => Number(first) + index,
  );
  console.log(`Suits: ${suits}, deals ${first} to ${last}`);
  run(numbers.map((number) => deal(numberedDeck(number, rules), rules)));
}
