import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { FIRST_GAME } from '../../src/games/books.ts';

/** Lets the page import the first game plainly, without naming it. */
export function firstGame(): Plugin {
  const file = fileURLToPath(new URL(`../../src/games/${FIRST_GAME}/game.ts`, import.meta.url));
  return {
    name: 'first-game',
    resolveId(id) {
      return id === 'virtual:first-game' ? this.resolve(file) : undefined;
    },
  };
}
