import type { Budget, Progress } from '../../../solver/outcome.ts';
import type { FreeCellPosition } from '../position.ts';
import { Search } from './search.ts';
import type { Weights } from './weights.ts';

const SLICE = 512;

export interface Exploration {
  readonly end: 'reached' | 'exhausted' | keyof Budget;
  readonly states: number;
  /** The packed moves that brought the most cards home, less the safe ones. */
  readonly line: readonly number[];
}

/** New tables cost more than most deals do. Only tables that never grew are kept, so no result depends on the last. */
let spare: Search | undefined;

/** Searches until `goal` cards are home. The states that were `spent` before count against the budget too. */
export function* explore(
  position: FreeCellPosition,
  goal: number,
  weights: Weights,
  budget: Budget,
  spent = 0,
): Generator<Progress, Exploration> {
  if (spent >= budget.states) return { end: 'states', states: spent, line: [] };
  const search = spare ?? new Search();
  spare = undefined;
  const firstSize = search.size;
  const share = { states: budget.states - spent, bytes: budget.bytes };
  search.start(position, weights);
  let end = endOf(search, goal, share);
  while (end === undefined) {
    search.advance(Math.min(SLICE, share.states - search.states), goal);
    end = endOf(search, goal, share);
    if (end !== undefined) break;
    const progress = { states: spent + search.states };
    yield progress;
    for (const _ of search.grow()) yield progress;
  }
  if (search.size === firstSize) spare = search;
  return { end, states: spent + search.states, line: search.bestLine() };
}

function endOf(search: Search, goal: number, budget: Budget): Exploration['end'] | undefined {
  if (search.mostHome >= goal) return 'reached';
  if (search.isExhausted) return 'exhausted';
  if (search.states >= budget.states) return 'states';
  return search.size + search.growth > budget.bytes ? 'bytes' : undefined;
}
