import { WHOLE_DECK } from '../cards/card.ts';
import type { Move } from '../engine/move.ts';
import type { Position } from '../engine/position.ts';
import type { AsyncSolveOptions } from './options.ts';
import type { Budget, MostHome, Progress, Verdict } from './outcome.ts';
import type { Solver } from './solver.ts';

export type StopCause = 'time' | 'states' | 'memory' | 'abort';

export interface Solution {
  readonly verdict: Verdict;
  /** A win from the given position on. It comes with `winnable`, unless only the verdict was asked for. */
  readonly moves?: Move[];
  readonly states: number;
  /** Why the verdict is `unknown`. */
  readonly stoppedBy?: StopCause;
  /** There if it was asked for. */
  readonly mostHome?: Omit<MostHome, 'states'>;
}

/** What the solver must be told by whoever runs it. */
export interface Host {
  /** Milliseconds, from any starting point. */
  readonly now: () => number;
  readonly defaultMemoryBytes: number;
}

type WhyStop = () => StopCause | undefined;

const FIRST_LOOK_STATES = 1000;

/** Everything that `options` asks for, in slices. The limits are looked at between them. */
export function* searchSolution(
  solver: Solver,
  position: Position,
  options: AsyncSolveOptions,
  { now, defaultMemoryBytes }: Host,
): Generator<Progress, Solution> {
  const { timeLimitMs = Infinity, maxStates = Infinity, memoryLimitBytes = defaultMemoryBytes } = options;
  const deadline = now() + timeLimitMs;
  const whyStop: WhyStop = () => (options.signal?.aborted ? 'abort' : now() >= deadline ? 'time' : undefined);
  const budget = { states: maxStates, bytes: memoryLimitBytes };

  const found = yield* (options.mostHome ? decideWithMostHome : decide)(solver, position, budget, whyStop);
  if (found.moves === undefined) return found;
  const { verdict, states } = found;
  if (options.verdictOnly) return { verdict, states };
  const moves = yield* shorten(solver, position, found.moves, { states }, whyStop);
  if (!options.mostHome) return { verdict, moves, states };
  return { verdict, moves, states, mostHome: { cardsHome: WHOLE_DECK, moves, isProven: true } };
}

function* decide(
  solver: Solver,
  position: Position,
  budget: Budget,
  whyStop: WhyStop,
): Generator<Progress, Solution> {
  const search = solver.decide(position, budget);
  let states = 0;
  for (;;) {
    const stoppedBy = whyStop();
    if (stoppedBy !== undefined) return { verdict: 'unknown', stoppedBy, states };
    const { done, value } = search.next();
    ({ states } = value);
    if (!done) yield value;
    else if (value.verdict !== 'unknown') return value;
    else return { verdict: 'unknown', stoppedBy: value.ranOutOf === 'bytes' ? 'memory' : 'states', states };
  }
}

/**
 * The search for a win prunes far more than the search for the most cards home, so it goes before it. A short
 * look comes first of all, so that there is a fair line to give if the verdict takes the whole budget.
 */
function* decideWithMostHome(
  solver: Solver,
  position: Position,
  budget: Budget,
  whyStop: WhyStop,
): Generator<Progress, Solution> {
  let spent = 0;
  /** Runs one of several searches, and keeps one count of states across them. */
  function* counted<Found extends Progress>(search: Generator<Progress, Found>): Generator<Progress, Found> {
    let step = search.next();
    for (; !step.done; step = search.next()) yield { states: spent + step.value.states };
    spent += step.value.states;
    return step.value;
  }
  const look = (states: number): Generator<Progress, MostHome> =>
    counted(solver.findMostHome!(position, { ...budget, states }, () => whyStop() !== undefined));

  let best = yield* look(Math.min(FIRST_LOOK_STATES, Math.floor(budget.states / 2)));
  let decision: Solution | undefined;
  if (!best.isProven) {
    decision = yield* counted(
      decide(solver, position, { ...budget, states: budget.states - spent }, whyStop),
    );
    if (decision.verdict === 'winnable') return { ...decision, states: spent };
    const longer = yield* look(budget.states - spent);
    if (longer.cardsHome >= best.cardsHome) best = longer;
  }
  const { cardsHome, moves, isProven } = best;
  if (cardsHome === WHOLE_DECK) return { verdict: 'winnable', moves, states: spent };
  const mostHome = { cardsHome, moves, isProven };
  return { ...(isProven ? { verdict: 'unwinnable' } : decision!), states: spent, mostHome };
}

function* shorten(
  solver: Solver,
  position: Position,
  win: Move[],
  progress: Progress,
  whyStop: WhyStop,
): Generator<Progress, Move[]> {
  const search = solver.shorten(position, win);
  let shortest = win;
  while (whyStop() === undefined) {
    const { done, value } = search.next();
    shortest = value;
    if (done) break;
    yield progress;
  }
  return shortest;
}
