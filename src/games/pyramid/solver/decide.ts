import type { Budget, Decision, Progress } from '../../../solver/outcome.ts';
import type { PyramidPosition } from '../position.ts';
import { Board } from './board.ts';
import { pairsOf, winningMoves } from './replay.ts';
import { Search } from './search.ts';

const SLICE = 2048;

/** Decides whether a position can be won, with every card known. Yields between slices of work. */
export function* decide(position: PyramidPosition, budget: Budget): Generator<Progress, Decision> {
  const board = new Board(position);
  const search = new Search(board);
  search.start(board.start);
  const ranOutOf = yield* run(search, budget);
  const { states } = search;
  if (ranOutOf !== undefined) return { verdict: 'unknown', ranOutOf, states };
  if (!search.isWon) return { verdict: 'unwinnable', states };
  return { verdict: 'winnable', moves: winningMoves(position, pairsOf(board, search.line())), states };
}

/** Takes a search to its end, or gives what it ran out of. */
export function* run(search: Search, budget: Budget): Generator<Progress, keyof Budget | undefined> {
  const { visited } = search;
  while (!search.isOver) {
    if (search.states >= budget.states) return 'states';
    // A growing table is held together with one of twice its size.
    if (visited.bytes * (visited.isCrowded ? 3 : 1) > budget.bytes) return 'bytes';
    if (visited.isCrowded) for (const _ of visited.grow()) yield { states: search.states };
    search.advance(Math.min(SLICE, budget.states - search.states));
    yield { states: search.states };
  }
  return undefined;
}
