// Which game the page opens with.
import { LESSON_NAMES } from '../../advice/lessons.ts';
import { type GameLink, makeLink, parseLink, parseSetting } from '../../formats/link.ts';
import { FIRST_GAME, rulesOf } from '../../games/registry.ts';
import { loadGame } from '../../registry/load.ts';
import type { Session } from '../../session/session.ts';
import { LANGUAGES } from '../../wording/language.ts';
import { saveNotesLeft } from '../storage/last-moment.ts';
import { gamesWithLink, gameWithId, latestGames, unreadable } from '../storage/reading.ts';
import { fetchGame } from './loading.ts';
import { showNotice } from './notice.ts';
import { begin, beginLesson, putOnTable, randomStart, switchTo } from './opening.ts';
import { linkLanguage, problemText, words } from './words.ts';

/** The game this tab had before a reload, or else the one played last. */
async function lastGame(): Promise<Session | undefined> {
  const id = (history.state as { gameId?: unknown } | null)?.gameId;
  const ownGame = typeof id === 'string' ? await gameWithId(id) : undefined;
  return ownGame ?? (await latestGames('savedAt', 1))[0];
}

/** An attempt that has made the link's moves goes on. Otherwise they are played for a new one. */
async function linkedGame(
  { start, rules, moves, named }: GameLink,
  last: Session | undefined,
): Promise<Session> {
  if (start === undefined) return begin(randomStart(), rules);
  const link = makeLink(start, rules);
  const fits = (game: Session | undefined): boolean =>
    game !== undefined &&
    makeLink(game.record.start, game.record.rules) === link &&
    game.record.named?.length === named?.length &&
    moves.every((move, index) => move === game.record.steps[index]?.move);
  const stored = fits(last) ? last : (await gamesWithLink(link)).find(fits);
  if (stored !== undefined) return stored;
  let game = begin(start, rules, { named, ...(moves.length > 0 && { shared: true }) });
  for (const move of moves) {
    const next = game.play(move);
    if (next.ok) game = next.value;
  }
  return game;
}

export async function openFirstGame(): Promise<void> {
  const query = new URLSearchParams(location.search);
  const language = parseSetting(query, 'lang', LANGUAGES);
  if (language.ok) linkLanguage.value = language.value;
  await loadGame(FIRST_GAME);
  const { href } = location;
  const isFetched = await fetchGame(query.get('game')?.toLowerCase());
  const link = parseLink(isFetched ? query : new URLSearchParams());
  const lesson = parseSetting(query, 'lesson', LESSON_NAMES);
  unreadable.subscribe(
    (problem) => problem && showNotice({ text: () => problemText(problem), lasting: true }),
  );

  await saveNotesLeft();
  const last = await lastGame();
  const linkedLesson = lesson.ok && lesson.value ? beginLesson(lesson.value) : undefined;
  const linked = linkedLesson ?? (link.ok && link.value ? await linkedGame(link.value, last) : undefined);
  putOnTable(linked ?? last ?? begin(randomStart(), rulesOf()));
  // So that a reload tries the link again.
  if (!isFetched) history.replaceState(history.state, '', href);

  if (last && linked && last.record.id !== linked.record.id && last.started && !last.won) {
    showNotice({
      text: () => words.value.notice.earlierGameKept,
      action: { label: () => words.value.notice.backToIt, run: () => switchTo(last) },
      lasting: true,
    });
  }
  const fault = [link, lesson, language].find((part) => !part.ok)?.error;
  if (fault) showNotice({ text: () => words.value.notice.badLink(problemText(fault)), lasting: true });
}
