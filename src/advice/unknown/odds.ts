// How many of the ways that the unknown cards can lie can be won, by someone who could see them all.
import { Random } from '../../cards/random.ts';
import { winnableInterval } from '../../solver/interval.ts';
import { budgetOf } from '../../solver/options.ts';
import type { Verdict } from '../../solver/outcome.ts';
import type { Solving } from '../../solver/solver.ts';
import { knownPartOf, searchKnownLine } from './known-moves.ts';
import { type Imagined, type KnownTable, Layouts } from './layouts.ts';

export interface OddsOptions {
  /** The most layouts to solve. Without it: every one if there are 5,040 at most, and otherwise up to 1,000. */
  readonly layouts?: number;
  /** Picks the sample. */
  readonly seed?: number;
}

export interface Odds {
  /** What holds whatever lies hidden. It is `unknown` unless that is proven. */
  readonly verdict: Verdict;
  /** From 0 to 1: the winnable ones among the layouts that were decided. It is null if none was. */
  readonly share: number | null;
  /** At 95 % for a sample. An undecided layout is lost at the low end and won at the high. */
  readonly interval: readonly [low: number, high: number];
  /** Whether every layout was decided. */
  readonly exact: boolean;
  /** How many were tried, or covered by a proof. They are the sum of the next three. */
  readonly layouts: number;
  readonly winnable: number;
  readonly unwinnable: number;
  readonly undecided: number;
}

/** Those of seven cards. */
const FEW_LAYOUTS = 5040;
/** Every layout is held in memory when all are solved. */
export const MOST_LAYOUTS = 1_000_000;
const USUAL_SAMPLE = 1000;
/** Each layout gets a short search, so that a figure comes soon. Those that need more get it after their batch. */
const STATES = { short: 20_000, long: 500_000 };
const FIRST_BATCH = 8;
/** For the short searches of a sample whose size was not asked for, and for the long searches. */
const STATES_FOR_EACH_KIND = 5_000_000;
/** An exact answer is worth so many times the long searches of a sample. */
const PATIENCE_FOR_EXACT = 10;
const STATES_TO_PROVE_LOSS = 30_000;

type Tally = Pick<Odds, 'winnable' | 'unwinnable' | 'undecided'>;

export const NO_ODDS = oddsOf({ winnable: 0, unwinnable: 0, undecided: 0 }, false);

function oddsOf(tally: Tally, isEvery: boolean): Odds {
  const { winnable, unwinnable, undecided } = tally;
  const layouts = winnable + unwinnable + undecided;
  const isWhole = isEvery && layouts > 0;
  const exact = isWhole && undecided === 0;
  return {
    verdict: exact && unwinnable === 0 ? 'winnable' : exact && winnable === 0 ? 'unwinnable' : 'unknown',
    share: winnable + unwinnable === 0 ? null : winnable / (winnable + unwinnable),
    interval: isWhole
      ? [winnable / layouts, (winnable + undecided) / layouts]
      : winnableInterval(winnable, undecided, layouts),
    exact,
    layouts,
    ...tally,
  };
}

/** `report` is told the figures so far after each layout. Effort is counted in states, so one seed gives one answer. */
export function* searchOdds(
  game: Solving,
  table: KnownTable,
  { layouts: asked, seed = 0 }: OddsOptions,
  report: (soFar: Odds) => void = () => {},
): Generator<unknown, Odds> {
  const layouts = new Layouts(game, table);
  const { count } = layouts;
  const isEvery = count <= (asked ?? FEW_LAYOUTS);
  const patience = { short: 1, long: isEvery ? PATIENCE_FOR_EXACT : 1 };
  const tally = { winnable: 0, unwinnable: 0, undecided: 0 };
  const spent = { short: 0, long: 0 };
  let proof: 'winnable' | 'unwinnable' | undefined;

  /** Tells whether it is decided now. It counts as undecided until then. */
  function* decide(imagined: Imagined, kind: keyof typeof STATES): Generator<unknown, boolean> {
    const decision = game.isWon(imagined.position)
      ? ({ verdict: 'winnable', moves: [], states: 0 } as const)
      : yield* game.solver.decide(imagined.position, budgetOf(STATES[kind] * patience[kind]));
    spent[kind] += decision.states;
    if (kind === 'short') tally.undecided++;
    if (decision.verdict !== 'unknown') {
      tally.undecided--;
      tally[decision.verdict]++;
    }
    if (
      decision.verdict === 'winnable' &&
      !isEvery &&
      knownPartOf(game, imagined, decision.moves)?.endsIn === 'win'
    )
      proof = 'winnable';
    report(oddsOf(tally, false));
    yield;
    return decision.verdict !== 'unknown';
  }

  let hard: Imagined[] = [];
  function* decideHard(): Generator<unknown, void> {
    for (const imagined of hard) {
      if (spent.long < STATES_FOR_EACH_KIND * patience.long) yield* decide(imagined, 'long');
    }
    hard = [];
  }

  let tried = 0;
  for (const imagined of isEvery ? layouts.every(new Random(seed)) : layouts.sampled(new Random(seed))) {
    yield;
    if (imagined === undefined) continue;
    if (!(yield* decide(imagined, 'short'))) hard.push(imagined);
    tried++;
    if (tried % FIRST_BATCH === 0 && Number.isInteger(Math.log2(tried))) yield* decideHard();
    if (tried === FIRST_BATCH && tally.winnable === 0 && (yield* isSurelyLost(game, table, imagined)))
      proof = 'unwinnable';
    if (proof !== undefined)
      return oddsOf({ winnable: 0, unwinnable: 0, undecided: 0, [proof]: count }, true);
    const isEnough =
      asked === undefined ? tried === USUAL_SAMPLE || spent.short > STATES_FOR_EACH_KIND : tried === asked;
    if (!isEvery && isEnough) break;
  }
  yield* decideHard();
  return oddsOf(tally, isEvery);
}

/** Whether the game ends before any unknown card can turn up. */
function* isSurelyLost(
  game: Solving,
  { stock, waste }: KnownTable,
  imagined: Imagined,
): Generator<unknown, boolean> {
  const search =
    ![...stock, ...waste].includes(null) &&
    knownPartOf(game, imagined, []) === undefined &&
    game.solver.searchStuck?.(imagined.position);
  return (
    (search && (yield* search)) || (yield* searchKnownLine(game, imagined, STATES_TO_PROVE_LOSS)) === 'none'
  );
}
