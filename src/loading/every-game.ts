// The build replaces this module with one that has a plain import for each game (`scripts/dist.mjs`), since a
// package that awaits as it loads can neither be required nor bundled into a script.
import { GAME_IDS } from '../games/books.ts';
import type { WholeGame } from './whole-game.ts';

const modules = (await Promise.all(GAME_IDS.map((game) => import(`../games/${game}/whole.ts`)))) as {
  whole: WholeGame;
}[];

/** In the order of the list. */
export const EVERY_GAME: readonly WholeGame[] = modules.map(({ whole }) => whole);
