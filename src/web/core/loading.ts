import { loadGame } from '../../registry/load.ts';
import { showNotice } from './notice.ts';
import { words } from './words.ts';

/** Fetches a game's code if need be. Tells whether that worked, and tells the player if not. */
export async function fetchGame(name: unknown): Promise<boolean> {
  try {
    await loadGame(name);
    return true;
  } catch {
    showNotice({ text: () => words.value.notice.notFetched, lasting: true });
    return false;
  }
}
