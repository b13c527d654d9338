import type { Game, Status } from '../engine/game.ts';
import type { Position } from '../engine/position.ts';
import { withoutPauses } from './slices.ts';

/** Finds the status in slices, for a caller that must stay responsive. */
export function* searchStatus(game: Game, position: Position): Generator<void, Status> {
  if (game.isWon(position)) return 'won';
  return (yield* game.searchStuck(position)) ? 'stuck' : 'playing';
}

/** Whether or not the player has seen the whole stock. `stuck` is proven, and a search that gives up says `playing`. */
export function statusOf(game: Game, position: Position): Status {
  return withoutPauses(searchStatus(game, position));
}
