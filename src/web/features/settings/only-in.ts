import type { Game } from '../../../engine/game.ts';
import { BOOKS } from '../../../games/index.ts';
import { loadGame } from '../../../loading/game.ts';
import { settingsWords } from '../../core/settings-words.ts';
import { language, namesOf } from '../../core/words.ts';
import { useLoaded } from '../../ui/use-loaded.ts';

type OnlyIn = (hasIt: (game: Game) => unknown) => string;

/** The sentence that names the games which a setting applies to. It is empty until every game has been fetched. */
export function useOnlyIn(): OnlyIn {
  // The settings work without these sentences, so a failed fetch is passed over.
  const games = useLoaded(() => Promise.all(BOOKS.map((book) => loadGame(book))).catch(() => undefined), []);
  return (hasIt) => {
    if (games === undefined) return '';
    const books = BOOKS.filter((_, index) => hasIt(games[index]!));
    if (books.length === BOOKS.length) return '';
    const names = books.map((book) => namesOf(book).game);
    return settingsWords.value.onlyIn(new Intl.ListFormat(language.value).format(names));
  };
}
