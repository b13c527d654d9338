// Measures the odds with unknown cards, and the way to a win with undo: npm run bench:odds [-- DEALS]
import type { KnownTable } from '../src/advice/unknown/layouts.ts';
import { searchOdds } from '../src/advice/unknown/odds.ts';
import { searchRoute } from '../src/advice/unknown/route.ts';
import { Random } from '../src/cards/random.ts';
import { shuffled } from '../src/cards/shuffle.ts';
import { layoutOn } from '../src/engine/layout.ts';
import { playLine } from '../src/engine/line.ts';
import type { Move } from '../src/engine/move.ts';
import type { Position, Rules } from '../src/engine/position.ts';
import { firstPosition } from '../src/engine/start.ts';
import { rulesOf } from '../src/games/books.ts';
import { loadSolving } from '../src/loading/searches.ts';
import { budgetOf } from '../src/solver/options.ts';
import type { Decision } from '../src/solver/outcome.ts';
import { withoutPauses } from '../src/solver/slices.ts';
import type { Solving } from '../src/solver/solver.ts';

const DEALS = Number(process.argv[2] ?? 20);
const RULES: object[] = [
  {},
  { draw: 3 },
  ...['spider', 'pyramid', 'tripeaks', 'golf', 'aces-up', 'yukon'].map((game) => ({ game })),
];
const [UNKNOWN, SAMPLE, SEEDS] = [5, 50, 100];

/** A table with a harder layout has no exact share here, and is left out. */
const MOST_STATES = 100_000;

const keysIn = (game: Solving, position: Position, isSeen: boolean): string[] =>
  game
    .piles(position)
    .flatMap(({ cards }) => cards.filter(({ known }) => known === isSeen).map(({ key }) => key));

function tableOf(game: Solving, position: Position, unknown: readonly string[]): KnownTable {
  return {
    rules: position.rules,
    ...layoutOn(game, position, ({ card, key }) => (unknown.includes(key) ? null : card)),
  };
}

/** Each layout is solved once, however many samples draw it. */
function remembering(game: Solving): Solving {
  const decisions = new Map<string, Decision>();
  const decide: Solving['solver']['decide'] = function* (position, budget) {
    const key = JSON.stringify([position, budget]);
    if (!decisions.has(key))
      decisions.set(key, yield* game.solver.decide(position, budgetOf(Math.min(budget.states, MOST_STATES))));
    return decisions.get(key)!;
  };
  return { ...game, solver: { ...game.solver, decide } };
}

/** For each sample: whether its interval holds the exact share. There are none where all layouts end alike. */
function coversOf(game: Solving, first: Position, seed: number): boolean[] {
  const table = tableOf(
    game,
    first,
    shuffled(keysIn(game, first, false), new Random(seed)).slice(0, UNKNOWN),
  );
  const solving = remembering(game);
  const { share, exact, verdict, layouts } = withoutPauses(searchOdds(solving, table, {}));
  return Array.from({ length: exact && verdict === 'unknown' && layouts > SAMPLE ? SEEDS : 0 }, (_, each) => {
    const [low, high] = withoutPauses(searchOdds(solving, table, { layouts: SAMPLE, seed: each })).interval;
    return low <= share! && share! <= high;
  });
}

/** Until an interval first says more than "between 0 and 10 of 10". */
function msToFirstFigure(game: Solving, first: Position): number {
  const began = performance.now();
  let isTelling = false;
  const work = searchOdds(
    game,
    tableOf(game, first, keysIn(game, first, false)),
    {},
    ({ interval: [low, high] }) => {
      isTelling = low >= 0.1 || high <= 0.9;
    },
  );
  for (let isOver = false; !isOver;) isOver = work.next().done === true || isTelling;
  return performance.now() - began;
}

/** The moves that a player makes in all, and how often they go back. Nothing, if the routes end before a win. */
function followed(game: Solving, first: Position): { moves: number; undos: number } | undefined {
  let [unknown, moves] = [keysIn(game, first, false), [] as readonly Move[]];
  const counts = { moves: 0, undos: 0 };
  for (;;) {
    const route = withoutPauses(searchRoute(game, { first: tableOf(game, first, unknown), moves }));
    const line = typeof route === 'object' && playLine(game, first, route.moves);
    if (!line || !line.ok) return undefined;
    const parting = moves.findIndex((move, at) => move !== route.moves[at]);
    counts.moves += route.moves.length - (parting < 0 ? moves.length : parting);
    counts.undos += Number(parting >= 0);
    if (route.endsIn === 'win') return counts;
    const seen = keysIn(game, line.value.at(-1)!, true);
    [unknown, moves] = [unknown.filter((key) => !seen.includes(key)), route.moves];
  }
}

const medianOf = (values: number[]): number =>
  Math.round(values.toSorted((one, other) => one - other)[values.length >> 1] ?? 0);

for (const changes of RULES) {
  const rules: Rules = rulesOf(changes);
  const game = await loadSolving(rules);
  const deals = Array.from({ length: DEALS }, (_, at) =>
    firstPosition(game, { kind: 'deal', number: at + 1 }, rules),
  );
  const times = deals.map((first) => msToFirstFigure(game, first));
  const covers = deals.flatMap((first, at) => coversOf(game, first, at));
  const winnable = deals.filter(
    (first) => withoutPauses(game.solver.decide(first, budgetOf(1_000_000))).verdict === 'winnable',
  );
  const wins = winnable.flatMap((first) => followed(game, first) ?? []);
  console.log(
    `${JSON.stringify(changes)}: first figure in ${medianOf(times)} ms, at most ${Math.round(Math.max(...times))};`,
    `${covers.filter(Boolean).length} of ${covers.length} intervals cover;`,
    `with undo ${wins.length} of ${winnable.length} won, in ${medianOf(wins.map(({ moves }) => moves))} moves, going back ${medianOf(wins.map(({ undos }) => undos))} times`,
  );
}
