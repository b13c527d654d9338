// A game's parts are found by their file names, so that the list of games need name only its rule book.
import type { Game, GameFinder } from '../engine/game.ts';
import type { Rules } from '../engine/position.ts';
import { bookOf } from '../games/books.ts';
import { BOOKS } from '../games/index.ts';

export async function loadGame(rules: Pick<Rules, 'game'>): Promise<Game> {
  const { game } = (await import(`../games/${bookOf(rules).game}/game.ts`)) as { game: Game };
  return game;
}

export async function loadEveryGame(): Promise<GameFinder> {
  const games = await Promise.all(BOOKS.map((book) => loadGame(book)));
  return (rules) => games[BOOKS.indexOf(bookOf(rules))]!;
}
