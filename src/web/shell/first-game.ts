// Which game the page opens with.
import { effect } from '@preact/signals';
import { fail, ok, type Result } from '../../cards/result.ts';
import { mayBeDaily } from '../../engine/daily.ts';
import type { Game } from '../../engine/game.ts';
import type { Rules } from '../../engine/position.ts';
import type { Start } from '../../engine/start.ts';
import type { Coded } from '../../engine/words.ts';
import { type GameLink, faultIn, makeLink, parseLink, parseSetting } from '../../formats/link.ts';
import { bookWithLesson, GAME_IDS, LESSON_NAMES, rulesOf } from '../../games/books.ts';
import { isExercise, type Origin } from '../../session/record.ts';
import type { Session } from '../../session/session.ts';
import { loadBalance } from '../core/balance.ts';
import { gameId } from '../core/current.ts';
import { fetchGame } from '../core/loading.ts';
import { showNotice } from '../core/notice.ts';
import { FIRST } from '../core/offers.ts';
import { begin, beginLesson, interrupted, putOnTable, randomStart, switchTo } from '../core/opening.ts';
import { problemText, words } from '../core/words.ts';
import { takeResultFrom } from '../features/share/to-beat.tsx';
import { gamesWithLink, gameWithId, latestGames, unreadable } from '../storage/reading.ts';
import { changeAddress, remembered } from '../storage/tab.ts';
import { isSaving } from '../storage/transactions.ts';
import { saveNotesLeft } from '../storage/unsaved.ts';
import { takeLanguageFrom } from './link-language.ts';

/** Its moves are legal. */
type OpenedLink = GameLink & { readonly game: Game };

/** A name that no game has is left for the link's reader to report. */
async function gameNamed(name: string | null): Promise<Game | undefined> {
  const game = GAME_IDS.find((id) => id === name?.toLowerCase());
  return game === undefined ? FIRST : fetchGame({ game });
}

function openLink(game: Game, query: URLSearchParams): Result<OpenedLink | undefined, Coded> {
  const link = parseLink(query);
  if (!link.ok) return link;
  const fault = link.value && faultIn(link.value, game);
  return fault ? fail(fault) : ok(link.value && { ...link.value, game });
}

/** Without the list the deal still opens, and the calendar finds its day later. */
async function originOf(start: Start, rules: Rules): Promise<Origin | undefined> {
  if (start.kind !== 'deal' || !mayBeDaily(start.number)) return undefined;
  return import('../features/daily/stored-days.ts')
    .then(({ dailyOrigin }) => dailyOrigin(start.number, rules))
    .catch(() => undefined);
}

/**
 * A link to a deal goes on with the player's own attempt at it. A link with moves or named cards is to one table,
 * the same for everybody, so only an attempt that stands just there will do.
 */
async function linkedGame(
  { game, start, rules, moves, named }: OpenedLink,
  tabsOwn?: Session,
): Promise<Session> {
  if (start === undefined) return begin(game, randomStart(), rules);
  const link = makeLink(start, rules);
  const isToTable = moves.length > 0 || named !== undefined;
  const fits = (attempt: Session): boolean => {
    const { record } = attempt;
    if (makeLink(record.start, record.rules) !== link) return false;
    if (record.named?.toSorted().join() !== named?.toSorted().join()) return false;
    return isToTable ? attempt.moves.join() === moves.join() : attempt === tabsOwn || !record.shared;
  };
  const stored = tabsOwn && fits(tabsOwn) ? tabsOwn : (await gamesWithLink(link)).find(fits);
  if (stored !== undefined) return stored;
  const beginning = moves.length > 0 ? ({ shared: true } as const) : { origin: await originOf(start, rules) };
  let begun = begin(game, start, rules, { named, ...beginning });
  for (const move of moves) {
    const next = begun.play(move);
    if (next.ok) begun = next.value;
  }
  return begun;
}

export async function openFirstGame(): Promise<void> {
  const query = new URLSearchParams(location.search);
  const language = takeLanguageFrom(query);
  const lesson = parseSetting(query, 'lesson', LESSON_NAMES);
  const lessonName = lesson.ok ? lesson.value : undefined;
  const game = await gameNamed(lessonName ? bookWithLesson(lessonName).game : query.get('game'));
  const link = game && !lessonName ? openLink(game, query) : ok(undefined);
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
  const linkedLesson = game && lessonName ? beginLesson(game, lessonName) : undefined;
  const linked = linkedLesson ?? (link.ok && link.value ? await linkedGame(link.value, tabsOwn) : undefined);
  const first = linked ?? last ?? begin(FIRST, randomStart(), rulesOf());
  const looks = first === tabsOwn && isLooking === true;
  if (looks || isExercise(first.record)) interrupted.value = await ownGameBeside(first);
  putOnTable(first, { looks });
  takeResultFrom(query, link.ok ? link.value : undefined);
  // So that a reload tries the link again.
  if (game === undefined)
    changeAddress((address) => query.forEach((value, name) => address.set(name, value)));

  if (last === undefined && !isSaving.value) offerLastGameOnceReadable();
  else if (linked && !linkedLesson && linked.record.id !== last?.record.id) await offerLastBegun(last);
  const fault = [link, lesson, language].find((part) => !part.ok)?.error;
  if (fault)
    showNotice({ text: () => words.value.notice.badLink(problemText(fault, game ?? FIRST)), lasting: true });
}

async function ownGameBeside({ record: { id } }: Session): Promise<Session | undefined> {
  return (await latestGames('savedAt', 1, (record) => record.id !== id && !isExercise(record)))[0];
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
  const isBegun = (record: Session['record']): boolean => record.steps.length > 0 && !isExercise(record);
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
