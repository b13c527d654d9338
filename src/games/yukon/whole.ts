import { readerOf } from '../../kit/reader.ts';
import { searchesOf } from '../../kit/searches.ts';
import type { WholeGame } from '../../loading/whole-game.ts';
import { book } from './book.ts';
import { game } from './game.ts';
import { patience } from './patience.ts';
import { tactics } from './tactics.ts';

export const whole: WholeGame = {
  ...game,
  ...searchesOf(patience, tactics),
  reader: readerOf(book, patience),
};
