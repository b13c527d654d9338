import { game as firstGame } from 'virtual:first-game';
import type { Game } from '../../engine/game.ts';
import type { RuleBook } from '../../engine/rule-book.ts';
import { bookOf } from '../../games/books.ts';
import { BOOKS } from '../../games/index.ts';
import { game, position } from './current.ts';

/** It comes with the page. */
export const FIRST: Game = firstGame;

/** The menu offers lessons at every table: the own game's if it hands some over, and otherwise the first game's. */
export function lessonsOnOffer(): { game: Game; book: RuleBook; lessons: NonNullable<Game['lessons']> } {
  const [offering, book] = game.value.lessons
    ? [game.value, bookOf(position.value.rules)]
    : [FIRST, BOOKS[0]!];
  return { game: offering, book, lessons: offering.lessons! };
}
