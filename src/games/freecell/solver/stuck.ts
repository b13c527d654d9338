import { countHome } from '../../../engine/building.ts';
import type { Progress } from '../../../solver/outcome.ts';
import { type FreeCellPosition, isWon } from '../position.ts';
import { type Exploration, explore } from './explore.ts';
import { QUICK } from './weights.ts';

/** A position that takes more states than this is not called stuck. */
const BUDGET = { states: 100_000, bytes: Infinity };

export function searchNextHome(position: FreeCellPosition): Generator<Progress, Exploration> {
  return explore(position, countHome(position.foundations) + 1, QUICK, BUDGET);
}

/** Whether it is proven that no sequence of legal moves gets another card onto the foundations. */
export function* searchStuck(position: FreeCellPosition): Generator<void, boolean> {
  if (isWon(position)) return false;
  const search = searchNextHome(position);
  let slice = search.next();
  for (; !slice.done; slice = search.next()) yield;
  return slice.value.end === 'exhausted';
}
