import type { Position } from '../engine/position.ts';
import { budgetOf } from '../solver/options.ts';
import type { Budget, Verdict } from '../solver/outcome.ts';
import type { Solving } from '../solver/solver.ts';

/** What is proven about a line of play, by the number of moves made. A lost position only leads to lost ones. */
export interface Fate {
  /** The last position proven winnable, and the first proven lost. */
  readonly lastWinnable: number | null;
  readonly firstLost: number | null;
}

export const UNKNOWN_FATE: Fate = { lastWinnable: null, firstLost: null };

/** For one position. It is the same on every platform, so that the page and the command agree. */
export const REVIEW_BUDGET: Budget = budgetOf(1_000_000);

/** Small budgets come first: an easy position often settles a hard one beside it. */
const STATES_BY_ROUND = [3000, 60_000, Infinity];
const MOST_MISSES_IN_A_ROUND = 3;

/** Finds where a line stopped being winnable, with every card known. `budget` is for each position. */
export function* searchFate(
  game: Solving,
  positions: readonly Position[],
  budget: Budget,
  onFound: (fate: Fate) => void = () => {},
): Generator<unknown, Fate> {
  let fate = UNKNOWN_FATE;
  for (const states of new Set(STATES_BY_ROUND.map((most) => Math.min(most, budget.states)))) {
    const missed: number[] = [];
    while (missed.length < MOST_MISSES_IN_A_ROUND) {
      const index = nextToTry(fate, positions.length, missed);
      if (index === undefined) break;
      const verdict = yield* verdictOn(game, positions[index]!, { ...budget, states });
      if (verdict === 'unknown') missed.push(index);
      else onFound((fate = { ...fate, [verdict === 'winnable' ? 'lastWinnable' : 'firstLost']: index }));
    }
  }
  return fate;
}

export function* verdictOn(game: Solving, position: Position, budget: Budget): Generator<unknown, Verdict> {
  if (game.isWon(position)) return 'winnable';
  return (yield* game.solver.decide(position, budget)).verdict;
}

/** The two ends, and then the middle of the widest stretch that is neither settled nor tried. */
function nextToTry({ lastWinnable, firstLost }: Fate, count: number, missed: number[]): number | undefined {
  const [low, high] = [lastWinnable ?? -1, firstLost ?? count];
  const isOpen = (index: number): boolean => index > low && index < high;
  const end = [0, count - 1].find((index) => isOpen(index) && !missed.includes(index));
  if (end !== undefined) return end;
  const fences = [low, ...missed.filter((index) => isOpen(index)), high].toSorted(
    (one, other) => one - other,
  );
  const [widest] = fences
    .slice(1)
    .map((to, index) => ({ from: fences[index]!, to }))
    .toSorted((one, other) => other.to - other.from - (one.to - one.from));
  return widest!.to - widest!.from > 1 ? (widest!.from + widest!.to) >> 1 : undefined;
}

export function winnableAtStart({ lastWinnable, firstLost }: Fate): boolean | null {
  return lastWinnable !== null ? true : firstLost === 0 ? false : null;
}

/** The number, from 1, of the move that turned a winnable position into a lost one. */
export function lostAt({ lastWinnable, firstLost }: Fate): number | null {
  return lastWinnable !== null && firstLost === lastWinnable + 1 ? firstLost : null;
}

/** Whether every position of a line of so many moves has a verdict. */
export function isSettled({ lastWinnable, firstLost }: Fate, moves: number): boolean {
  return (firstLost ?? moves + 1) === (lastWinnable ?? -1) + 1;
}
