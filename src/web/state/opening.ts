import { randomDealNumber } from '../../cards/shuffle.ts';
import { GAME_PARAMETERS, type GameLink, makeLink, parseLink, parseSetting } from '../../formats/link.ts';
import { PRESETS } from '../../games/klondike/rules.ts';
import type { Start } from '../../games/line.ts';
import type { Rules } from '../../games/registry.ts';
import { Session } from '../../session/session.ts';
import { LANGUAGES } from '../../wording/language.ts';
import type { Problem } from '../../wording/problem.ts';
import { loadBalance } from './balance.ts';
import { readClock } from './clock.ts';
import { otherTabs, session, setSession } from './current.ts';
import { clearNotice, showNotice } from './notice.ts';
import { stopAutomaticPlay } from './play.ts';
import { deleteGame, gameWithId, latestGames, latestGameWithLink, type StoredGame } from './storage.ts';
import { linkLanguage, problemText, words } from './words.ts';

export function randomStart(): Start {
  return { kind: 'deal', number: randomDealNumber() };
}

function begin(start: Start, rules: Rules): Session {
  // randomUUID is missing on plain http, as when a phone plays from a computer on the same network.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const id = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  return Session.begin(start, rules, id, Date.now());
}

export function startGame(start: Start, rules: Rules): void {
  switchTo(begin(start, rules));
}

export function startRandomDeal(): void {
  startGame(randomStart(), session.value.record.rules);
}

export function restartDeal(): void {
  startGame(session.value.record.start, session.value.record.rules);
}

/** Puts another game on the table. The one that was there stays stored, unless it was never touched. */
export function switchTo(next: Session): void {
  const previous = readClock();
  stopAutomaticPlay();
  clearNotice();
  if (previous.started) setSession(previous);
  putOnTable(next);
  if (!previous.started) void deleteGame(previous.record.id);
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
  const stored = start && (await latestGameWithLink(makeLink(start, rules)));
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

  const last = await lastGame();
  const linked = link.ok && link.value ? await linkedGame(link.value, last) : undefined;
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
  else if (!language.ok) reportBadLink(language.error);
}
