import type { Budget, Decision, MostHome, Progress } from '../../../solver/outcome.ts';
import type { KlondikePosition } from '../position.ts';
import { Dive } from './dive.ts';
import { FULL_PRUNING, type Pruning } from './pruning.ts';
import { Search } from './search.ts';
import { type Easing, Setup } from './setup.ts';
import { movesOf } from './steps.ts';

const SLICE = 256;
/** Most deals are decided by then, and pay nothing for the easier games. */
const HEAD_START = 1000;
/** The easier games may take this many states for each of the real game's. */
const EASIER_SHARE = 2;
const ORDERED_CARDS = [0, 6, 12];

/**
 * Easier games: a deal is often lost for a reason that has nothing to do with most of the talon's order, and the
 * game that leaves that order out has far fewer states. Every real line is a line of each of these games, so
 * losing one of them proves the deal lost. Winning one proves nothing, and the next is tried.
 */
function easingsOf({ rules, stock, waste }: KlondikePosition): Easing[] {
  if (rules.draw === 1 && rules.passes === 'unlimited') return rules.takeBack ? [] : [{ takeBack: true }];
  return ORDERED_CARDS.filter((orderedCards) => orderedCards < stock.length + waste.length).map(
    (orderedCards) => ({ takeBack: true, orderedCards }),
  );
}

/** Decides whether a position can be won, with every card known. Yields between slices of work. */
export function* decide(
  position: KlondikePosition,
  budget: Budget,
  pruning: Pruning = FULL_PRUNING,
): Generator<Progress, Decision> {
  const setup = new Setup(position, pruning);
  // A dive that fails is not counted, so that a budget buys the same search with it as without.
  if (pruning.dive && !setup.limitedPasses) {
    const dive = new Dive(setup);
    if (dive.wins(budget.states))
      return { verdict: 'winnable', moves: movesOf(position, dive.steps), states: dive.states };
  }
  const real = new Search(setup);
  const easings = pruning.easierGames ? easingsOf(position) : [];
  let easier: Search | undefined;
  let states = 0;

  while (!real.isOver) {
    if (states >= budget.states) return { verdict: 'unknown', ranOutOf: 'states', states };
    if (easier === undefined && easings.length > 0 && states >= HEAD_START) {
      easier = new Search(new Setup(position, pruning, easings.shift()));
    }
    if (real.bytesNeeded + (easier?.bytesNeeded ?? 0) > budget.bytes) {
      if (easier === undefined) return { verdict: 'unknown', ranOutOf: 'bytes', states };
      easier = undefined;
      continue;
    }
    const search = easier !== undefined && states - real.states < real.states * EASIER_SHARE ? easier : real;
    states += yield* runSlice(search, states, budget);
    if (easier?.isWon) easier = undefined;
    else if (easier?.isOver) return { verdict: 'unwinnable', states };
  }
  const steps = real.isWon ? real.bestLine() : undefined;
  real.release();
  return steps
    ? { verdict: 'winnable', moves: movesOf(position, steps), states }
    : { verdict: 'unwinnable', states };
}

/** Finds the line that brings the most cards home, which is what Vegas pays for. */
export function* findMostHome(
  position: KlondikePosition,
  budget: Budget,
  pruning: Pruning = FULL_PRUNING,
  /** Asked between slices. Unlike a verdict, the best line so far is worth having when a caller must stop. */
  shouldStop: () => boolean = () => false,
): Generator<Progress, MostHome> {
  // Lazy rising would leave cards in the talon that could still have been cashed in.
  const search = new Search(new Setup(position, { ...pruning, lazyRising: false }), true);
  while (
    !search.isOver &&
    search.states < budget.states &&
    search.bytesNeeded <= budget.bytes &&
    !shouldStop()
  ) {
    yield* runSlice(search, search.states, budget);
  }
  const { states, mostHome: cardsHome, isOver: isProven } = search;
  return { states, cardsHome, moves: movesOf(position, search.bestLine()), isProven };
}

/** Gives the number of states that the slice took. */
function* runSlice(search: Search, states: number, budget: Budget): Generator<Progress, number> {
  const before = search.states;
  for (const _ of search.advance(Math.min(SLICE, budget.states - states))) yield { states };
  const taken = search.states - before;
  yield { states: states + taken };
  return taken;
}
