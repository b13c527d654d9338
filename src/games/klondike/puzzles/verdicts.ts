import { withoutPauses } from '../../../solver/slices.ts';
import type { KlondikePosition } from '../position.ts';
import { FULL_PRUNING } from '../solver/pruning.ts';
import { Search } from '../solver/search.ts';
import { Setup } from '../solver/setup.ts';
import type { Spot } from './maze.ts';

const MOST_STATES = 20_000;

const verdicts = new WeakMap<Spot, boolean | undefined>();

/** Nothing, if a short search cannot tell. */
export function isWinnable(spot: Spot): boolean | undefined {
  if (!verdicts.has(spot)) verdicts.set(spot, spot.isOut || searchBriefly(spot.position));
  return verdicts.get(spot);
}

/** The bare search, since nobody needs the moves. */
function searchBriefly(position: KlondikePosition): boolean | undefined {
  const search = new Search(new Setup(position, FULL_PRUNING));
  while (!search.isOver && search.states < MOST_STATES) withoutPauses(search.advance(MOST_STATES));
  const verdict = search.isOver ? search.isWon : undefined;
  search.release();
  return verdict;
}
