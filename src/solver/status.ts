import type { Status } from '../games/game.ts';
import { type GameId, gameOf, type Position } from '../games/registry.ts';
import { searchStuck } from './klondike/stuck.ts';
import { finished } from './slices.ts';

const STUCK_SEARCHES: Record<GameId, (position: Position) => Generator<void, boolean>> = {
  klondike: searchStuck,
};

/** Finds the exact status in slices, for a caller that must stay responsive. */
export function* searchStatus(position: Position): Generator<void, Status> {
  if (gameOf(position.rules).isWon(position)) return 'won';
  return (yield* STUCK_SEARCHES[position.rules.game](position)) ? 'stuck' : 'playing';
}

/** The exact status, whether or not the player has seen the whole stock. */
export function statusOf(position: Position): Status {
  return finished(searchStatus(position));
}
