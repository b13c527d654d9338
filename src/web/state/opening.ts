import { LESSONS } from '../../advice/klondike/lessons.ts';
import type { LessonName } from '../../advice/lessons.ts';
import { randomDealNumber } from '../../cards/shuffle.ts';
import { GAME_PARAMETERS, makeLink, parseLink } from '../../formats/link.ts';
import type { Start } from '../../games/line.ts';
import type { Rules } from '../../games/registry.ts';
import { stateOf } from '../../session/lineage.ts';
import { isWorthKeeping } from '../../session/record.ts';
import { type Beginning, Session } from '../../session/session.ts';
import { deleteIfUntouched, noteAsSeen } from '../storage/saving.ts';
import { readClock } from './clock.ts';
import { catchUp, otherTabs, session, setSession } from './current.ts';
import { clearNotice } from './notice.ts';
import { stopAutomaticPlay } from './play.ts';

export function randomStart(): Start {
  return { kind: 'deal', number: randomDealNumber() };
}

export function newGameId(): string {
  // randomUUID is missing on plain http, as when a phone plays from a computer on the same network.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function begin(start: Start, rules: Rules, beginning?: Beginning): Session {
  return Session.begin(start, rules, newGameId(), Date.now(), beginning);
}

export function beginLesson(name: LessonName): Session {
  return begin(LESSONS[name].start, LESSONS[name].rules, { origin: { kind: 'lesson', name } });
}

export function startGame(start: Start, rules: Rules, beginning?: Beginning): void {
  switchTo(begin(start, rules, beginning));
}

export function startLesson(name: LessonName): void {
  switchTo(beginLesson(name));
}

export function restartDeal(): void {
  const { start, rules, origin, named } = session.value.record;
  startGame(start, rules, { origin, named });
}

/** Puts another game on the table. The one that was there stays stored, unless it was never touched. */
export function switchTo(next: Session): void {
  const previous = readClock();
  stopAutomaticPlay();
  clearNotice();
  if (previous.record.id === next.record.id) return;
  if (isWorthKeeping(previous.record)) setSession(previous);
  putOnTable(next);
  if (!isWorthKeeping(previous.record)) void deleteIfUntouched(previous.record.id);
}

/** Keeps up with a tab that plays the same game. */
export function followOtherTabs(): void {
  otherTabs.addEventListener('message', ({ data }: MessageEvent<unknown>) => {
    if (data !== session.value.record.id) return;
    void catchUp(session.value.record.id);
  });
}

/** A reload must come back to this game, so the tab remembers it and drops any link to another. */
export function putOnTable(next: Session): void {
  noteAsSeen(next.record.id, [stateOf(next.record)]);
  setSession(next);
  const address = new URL(location.href);
  const isPlain = !address.searchParams.has('moves') && !address.searchParams.has('named');
  const link = isPlain ? parseLink(address.searchParams) : undefined;
  const linked = link?.ok && link.value?.start && makeLink(link.value.start, link.value.rules);
  if (linked !== makeLink(next.record.start, next.record.rules)) {
    for (const name of GAME_PARAMETERS) address.searchParams.delete(name);
  }
  address.searchParams.delete('lesson');
  history.replaceState({ gameId: next.record.id }, '', address);
}
