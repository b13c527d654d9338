import { LESSONS } from '../../advice/klondike/lessons.ts';
import { LESSON_NAMES, type LessonName } from '../../advice/lessons.ts';
import { randomDealNumber } from '../../cards/shuffle.ts';
import { GAME_PARAMETERS, type GameLink, makeLink, parseLink, parseSetting } from '../../formats/link.ts';
import { PRESETS } from '../../games/klondike/rules.ts';
import type { Start } from '../../games/line.ts';
import type { Rules } from '../../games/registry.ts';
import type { Origin } from '../../session/record.ts';
import { Session } from '../../session/session.ts';
import { LANGUAGES } from '../../wording/language.ts';
import type { Problem } from '../../wording/problem.ts';
import { loadBalance } from './balance.ts';
import { readClock } from './clock.ts';
import { otherTabs, session, setSession } from './current.ts';
import { clearNotice, showNotice } from './notice.ts';
import { stopAutomaticPlay } from './play.ts';
import { deleteGame, gamesWithLink, gameWithId, latestGames, type StoredGame } from './storage.ts';
import { linkLanguage, problemText, words } from './words.ts';

export function randomStart(): Start {
  return { kind: 'deal', number: randomDealNumber() };
}

export function newGameId(): string {
  // randomUUID is missing on plain http, as when a phone plays from a computer on the same network.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function begin(start: Start, rules: Rules, origin?: Origin): Session {
  return Session.begin(start, rules, newGameId(), Date.now(), origin);
}

function beginLesson(name: LessonName): Session {
  return begin(LESSONS[name].start, LESSONS[name].rules, { kind: 'lesson', name });
}

export function startGame(start: Start, rules: Rules, origin?: Origin): void {
  switchTo(begin(start, rules, origin));
}

export function startLesson(name: LessonName): void {
  switchTo(beginLesson(name));
}

export function restartDeal(): void {
  const { start, rules, origin } = session.value.record;
  startGame(start, rules, origin);
}

/** Puts another game on the table. The one that was there stays stored, unless it was never touched. */
export function switchTo(next: Session): void {
  const previous = readClock();
  stopAutomaticPlay();
  clearNotice();
  if (previous.started) setSession(previous);
  putOnTable(next);
  if (!previous.started && previous.record.id !== next.record.id) void deleteGame(previous.record.id);
}

/** Keeps up with a tab that plays the same game. Left behind, this one would save old moves over the new. */
export function followOtherTabs(): void {
  otherTabs.addEventListener('message', ({ data }: MessageEvent<{ id?: unknown } | null>) => {
    const played = data?.id === session.value.record.id ? Session.resume(data) : undefined;
    if (!played?.ok) return;
    stopAutomaticPlay();
    setSession(played.value, { save: false });
  });
}

/** A reload must come back to this game, so the tab remembers it and drops any link to another. */
function putOnTable(next: Session): void {
  setSession(next);
  const address = new URL(location.href);
  const link = parseLink(address.searchParams);
  const linked = link.ok && link.value?.start && makeLink(link.value.start, link.value.rules);
  if (linked !== makeLink(next.record.start, next.record.rules)) {
    for (const name of GAME_PARAMETERS) address.searchParams.delete(name);
  }
  address.searchParams.delete('lesson');
  history.replaceState({ gameId: next.record.id }, '', address);
}

function resume(stored: StoredGame | undefined): Session | undefined {
  if (stored === undefined) return undefined;
  const resumed = Session.resume(stored.record);
  if (resumed.ok) return resumed.value;
  showNotice({ text: () => problemText(resumed.error), lasting: true });
  return undefined;
}

/** The game this tab had before a reload, or else the one played last. */
async function lastGame(): Promise<Session | undefined> {
  const id = (history.state as { gameId?: unknown } | null)?.gameId;
  const ownGame = typeof id === 'string' ? await gameWithId(id) : undefined;
  return resume(ownGame ?? (await latestGames('savedAt', 1))[0]);
}

async function linkedGame({ start, rules }: GameLink, last: Session | undefined): Promise<Session> {
  if (start && last && makeLink(start, rules) === makeLink(last.record.start, last.record.rules)) return last;
  const stored = start && (await gamesWithLink(makeLink(start, rules)))[0];
  return resume(stored) ?? begin(start ?? randomStart(), rules);
}

function reportBadLink(fault: Problem): void {
  showNotice({ text: () => words.value.notice.badLink(problemText(fault)), lasting: true });
}

export async function openFirstGame(): Promise<void> {
  const query = new URLSearchParams(location.search);
  const language = parseSetting(query, 'lang', LANGUAGES);
  if (language.ok) linkLanguage.value = language.value;
  const link = parseLink(query);
  const lesson = parseSetting(query, 'lesson', LESSON_NAMES);

  const last = await lastGame();
  const linkedLesson = lesson.ok && lesson.value ? beginLesson(lesson.value) : undefined;
  const linked = linkedLesson ?? (link.ok && link.value ? await linkedGame(link.value, last) : undefined);
  putOnTable(linked ?? last ?? begin(randomStart(), PRESETS.classic));
  void loadBalance();

  if (last && linked && last.record.id !== linked.record.id && last.started && !last.won) {
    showNotice({
      text: () => words.value.notice.earlierGameKept,
      action: { label: () => words.value.notice.backToIt, run: () => switchTo(last) },
      lasting: true,
    });
  }
  if (!link.ok) reportBadLink(link.error);
  else if (!lesson.ok) reportBadLink(lesson.error);
  else if (!language.ok) reportBadLink(language.error);
}
