import type { Game } from '../../engine/game.ts';
import type { Rules } from '../../engine/position.ts';
import { loadGame } from '../../loading/game.ts';
import { showNotice } from './notice.ts';
import { words } from './words.ts';

export function tellNotFetched(): undefined {
  showNotice({ text: () => words.value.notice.notFetched, lasting: true });
}

/** Fetches a game's code if need be. If that fails, it tells the player and gives nothing. */
export function fetchGame(rules: Pick<Rules, 'game'>): Promise<Game | undefined> {
  return loadGame(rules).catch(tellNotFetched);
}
