import type { Status } from '../games/game.ts';
import { gameOf, type Position } from '../games/registry.ts';
import { Shelf } from '../games/shelf.ts';
import { withoutPauses } from './slices.ts';

/** It stands apart from the solver, since the page runs it after every move. */
export interface StuckSearch {
  searchStuck(position: Position): Generator<void, boolean>;
}

export const stuckSearches = new Shelf<StuckSearch>();

/** Finds the status in slices, for a caller that must stay responsive. */
export function* searchStatus(position: Position): Generator<void, Status> {
  if (gameOf(position.rules).isWon(position)) return 'won';
  return (yield* stuckSearches.for(position.rules).searchStuck(position)) ? 'stuck' : 'playing';
}

/** Whether or not the player has seen the whole stock. `stuck` is proven, and a search that gives up says `playing`. */
export function statusOf(position: Position): Status {
  return withoutPauses(searchStatus(position));
}
