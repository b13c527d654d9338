import type { FreeCellPosition } from '../../games/freecell/position.ts';
import type { Budget, Progress } from '../outcome.ts';
import { Search } from './search.ts';
import type { Weights } from './weights.ts';

const SLICE = 1024;

export interface Exploration {
  readonly end: 'reached' | 'exhausted' | keyof Budget;
  readonly states: number;
  /** The packed moves that brought the most cards home, less the safe ones. */
  readonly line: readonly number[];
}

/** New tables cost more than most deals do. Only tables that never grew are kept, so no result depends on the last. */
let spare: Search | undefined;

/** Searches until `goal` cards are home. */
export function* explore(
  position: FreeCellPosition,
  goal: number,
  weights: Weights,
  budget: Budget,
): Generator<Progress, Exploration> {
  const search = spare ?? new Search();
  spare = undefined;
  const firstSize = search.size;
  search.start(position, weights);
  let end: Exploration['end'] | undefined;
  for (;;) {
    search.advance(Math.min(SLICE, budget.states - search.states), goal);
    end = endOf(search, goal, budget);
    if (end !== undefined) break;
    const progress = { states: search.states };
    yield progress;
    for (const _ of search.grow()) yield progress;
  }
  if (search.size === firstSize) spare = search;
  return { end, states: search.states, line: search.bestLine() };
}

function endOf(search: Search, goal: number, budget: Budget): Exploration['end'] | undefined {
  if (search.mostHome >= goal) return 'reached';
  if (search.isExhausted) return 'exhausted';
  if (search.states >= budget.states) return 'states';
  return search.size + search.growth > budget.bytes ? 'bytes' : undefined;
}
