import { batch, computed, signal } from '@preact/signals';
import { randomDealNumber } from '../../cards/shuffle.ts';
import type { Game } from '../../engine/game.ts';
import type { Rules } from '../../engine/position.ts';
import type { Start } from '../../engine/start.ts';
import { GAME_PARAMETERS, makeLink, parseLink } from '../../formats/link.ts';
import { rulesOf } from '../../games/books.ts';
import { stateOf } from '../../session/lineage.ts';
import { isExercise, isWorthKeeping } from '../../session/record.ts';
import { type Beginning, Session } from '../../session/session.ts';
import { noteAsSeen } from '../storage/saving.ts';
import { changeAddress, remember, remembered } from '../storage/tab.ts';
import { discardIfUntouched } from '../storage/unsaved.ts';
import { readClock } from './clock.ts';
import { isLooking, session, setSession } from './current.ts';
import { clearNotice } from './notice.ts';
import { FIRST } from './offers.ts';
import { stopAutomaticPlay } from './play.ts';

/** Whether an exercise or a past game has the table, and the player's own game as it was left for that. */
export const isAside = computed(() => isLooking.value || isExercise(session.value.record));
export const interrupted = signal<Session | undefined>(undefined);

export const ownGame = computed(() => (isAside.value ? interrupted.value : session.value));

/** The game and the rules that a new deal follows. */
export function ownChoice(): { game: Game; rules: Rules } {
  const own = ownGame.peek();
  return own ? { game: own.game, rules: own.record.rules } : { game: FIRST, rules: rulesOf() };
}

export function ownRules(): Rules {
  return ownChoice().rules;
}

export function randomStart(): Start {
  return { kind: 'deal', number: randomDealNumber() };
}

export function newGameId(): string {
  // randomUUID is missing on plain http, as when a phone plays from a computer on the same network.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function begin(game: Game, start: Start, rules: Rules, beginning?: Beginning): Session {
  return Session.begin(game, start, rules, newGameId(), Date.now(), beginning);
}

export function beginLesson(game: Game, name: string): Session {
  const { start, rules } = game.lessons![name]!;
  return begin(game, start, rules, { origin: { kind: 'lesson', name } });
}

export function startGame(game: Game, start: Start, rules: Rules, beginning?: Beginning): void {
  switchTo(begin(game, start, rules, beginning));
}

export function startLesson(game: Game, name: string): void {
  switchTo(beginLesson(game, name));
}

export function restartDeal(): void {
  const { start, rules, origin, named } = session.value.record;
  startGame(session.value.game, start, rules, { origin, named });
}

/**
 * Puts another game on the table. The one that was there stays stored, unless it was never touched. An exercise, or a
 * past game that the player only `looks` at, interrupts the player's own game and does not end it.
 */
export function switchTo(next: Session, { looks = false } = {}): void {
  const previous = readClock();
  stopAutomaticPlay();
  clearNotice();
  if (previous.record.id === next.record.id) return;
  if (isWorthKeeping(previous.record)) setSession(previous);
  const own = isAside.value ? interrupted.value : previous;
  const isReturn = own?.record.id === next.record.id;
  const interrupts = !isReturn && (looks || isExercise(next.record));
  batch(() => {
    interrupted.value = interrupts ? own : undefined;
    putOnTable(next, { looks: looks && !isReturn });
  });
  if (previous !== own) discardIfUntouched(previous);
  if (own !== undefined && !interrupts && !isReturn) discardIfUntouched(own);
}

/** A reload must come back to this game, so the tab remembers it and drops any link to another. */
export function putOnTable(next: Session, { looks = false } = {}): void {
  noteAsSeen(next.record.id, [stateOf(next.record)]);
  const ofAnotherGame = remembered().gameId !== next.record.id && {
    note: undefined,
    showsSolution: false,
    guide: undefined,
  };
  remember({ gameId: next.record.id, isLooking: looks, ...ofAnotherGame });
  batch(() => {
    isLooking.value = looks;
    setSession(next);
  });
  changeAddress((query) => {
    const link = query.has('moves') ? undefined : parseLink(query);
    const { start, rules, named } = (link?.ok && link.value) || {};
    const linked = start && rules && !named && makeLink(start, rules);
    if (linked !== makeLink(next.record.start, next.record.rules)) {
      for (const name of GAME_PARAMETERS) query.delete(name);
    }
    query.delete('lesson');
  });
}
