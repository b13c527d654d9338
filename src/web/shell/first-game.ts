// Which game the page opens with.
import { effect } from '@preact/signals';
import { LESSON_NAMES } from '../../advice/lessons.ts';
import { type GameLink, makeLink, parseLink, parseSetting } from '../../formats/link.ts';
import { FIRST_GAME, rulesOf } from '../../games/registry.ts';
import { loadGame } from '../../registry/load.ts';
import { isLesson } from '../../session/record.ts';
import type { Session } from '../../session/session.ts';
import { loadBalance } from '../core/balance.ts';
import { gameId } from '../core/current.ts';
import { fetchGame } from '../core/loading.ts';
import { showNotice } from '../core/notice.ts';
import { begin, beginLesson, interrupted, putOnTable, randomStart, switchTo } from '../core/opening.ts';
import { problemText, words } from '../core/words.ts';
import { gamesWithLink, gameWithId, latestGames, unreadable } from '../storage/reading.ts';
import { changeAddress, remembered } from '../storage/tab.ts';
import { isSaving } from '../storage/transactions.ts';
import { saveNotesLeft } from '../storage/unsaved.ts';
import { takeLanguageFrom } from './link-language.ts';

/**
 * A link to a deal goes on with the player's own attempt at it. A link with moves or named cards is to one table,
 * the same for everybody, so only an attempt that stands just there will do.
 */
async function linkedGame({ start, rules, moves, named }: GameLink, tabsOwn?: Session): Promise<Session> {
  if (start === undefined) return begin(randomStart(), rules);
  const link = makeLink(start, rules);
  const isToTable = moves.length > 0 || named !== undefined;
  const fits = (game: Session): boolean => {
    const { record } = game;
    if (makeLink(record.start, record.rules) !== link) return false;
    if (record.named?.toSorted().join() !== named?.toSorted().join()) return false;
    return isToTable ? game.moves.join() === moves.join() : game === tabsOwn || !record.shared;
  };
  const stored = tabsOwn && fits(tabsOwn) ? tabsOwn : (await gamesWithLink(link)).find(fits);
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
  const language = takeLanguageFrom(query);
  await loadGame(FIRST_GAME);
  const isFetched = await fetchGame(query.get('game')?.toLowerCase());
  const link = parseLink(isFetched ? query : new URLSearchParams());
  const lesson = parseSetting(query, 'lesson', LESSON_NAMES);
  unreadable.subscribe((problem) => {
    if (problem === undefined) return;
    const text = (): string =>
      problem.code === 'not-fetched' ? words.value.notice.notFetched : problemText(problem);
    showNotice({ text, lasting: true });
  });

  await saveNotesLeft();
  const { gameId: tabsId, isLooking } = remembered();
  const [tabsOwn] = await Promise.all([tabsId === undefined ? undefined : gameWithId(tabsId), loadBalance()]);
  const last = tabsOwn ?? (await latestGames('savedAt', 1))[0];
  const linkedLesson = lesson.ok && lesson.value ? beginLesson(lesson.value) : undefined;
  const linked = linkedLesson ?? (link.ok && link.value ? await linkedGame(link.value, tabsOwn) : undefined);
  const first = linked ?? last ?? begin(randomStart(), rulesOf());
  const looks = first === tabsOwn && isLooking === true;
  if (looks || isLesson(first.record)) interrupted.value = await ownGameBeside(first);
  putOnTable(first, { looks });
  // So that a reload tries the link again.
  if (!isFetched) changeAddress((address) => query.forEach((value, name) => address.set(name, value)));

  if (last === undefined && !isSaving.value) offerLastGameOnceReadable();
  else if (linked && !linkedLesson && linked.record.id !== last?.record.id) await offerLastBegun(last);
  const fault = [link, lesson, language].find((part) => !part.ok)?.error;
  if (fault) showNotice({ text: () => words.value.notice.badLink(problemText(fault)), lasting: true });
}

async function ownGameBeside({ record: { id } }: Session): Promise<Session | undefined> {
  return (await latestGames('savedAt', 1, (record) => record.id !== id && !isLesson(record)))[0];
}

function offerWayBack(last: Session | undefined): void {
  if (last === undefined || last.record.id === gameId.value || !last.started || last.won) return;
  showNotice({
    text: () => words.value.notice.earlierGameKept,
    action: { label: () => words.value.notice.backToIt, run: () => switchTo(last) },
    lasting: true,
  });
}

/** A link that was only looked at must not hide the game before it. */
async function offerLastBegun(last: Session | undefined): Promise<void> {
  const isBegun = (record: Session['record']): boolean => record.steps.length > 0 && !isLesson(record);
  offerWayBack(
    last === undefined || isBegun(last.record) ? last : (await latestGames('savedAt', 1, isBegun))[0],
  );
}

/** The page has opened without an answer from storage, which may still hold the game that was expected. */
function offerLastGameOnceReadable(): void {
  const openedAt = Date.now();
  const stop = effect(() => {
    if (!isSaving.value) return;
    stop();
    const isEarlier = ({ id, createdAt }: Session['record']): boolean =>
      id !== gameId.value && createdAt < openedAt;
    void Promise.all([latestGames('savedAt', 1, isEarlier), loadBalance()]).then(([[last]]) =>
      offerWayBack(last),
    );
  });
}
