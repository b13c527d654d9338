import { batch, computed, signal } from '@preact/signals';
import type { Result } from '../../cards/result.ts';
import type { Move } from '../../engine/move.ts';
import { cardsHomeOn } from '../../engine/pile.ts';
import type { Coded } from '../../engine/words.ts';
import type { Session } from '../../session/session.ts';
import { reducedMotion } from './appearance.ts';
import { readClock } from './clock.ts';
import { game, piles, position, session, setSession } from './current.ts';
import { openDialog } from './dialog.ts';
import { withRememberedHelp } from './helped-deals.ts';
import { clearNotice, showNotice } from './notice.ts';
import { can, canOrExplain } from './permission.ts';
import { carryStuckOver } from './status.ts';
import { problemText, words } from './words.ts';

const FINISH_PAUSE_MS = 85;

/** The player, a hint or solution that they asked to have played, or the table, as part of the move before. */
type Source = 'player' | 'helper' | 'table';

const isFinishing = signal(false);
export const isFinishOffered = computed(() => !isFinishing.value && can('finish'));

type Listener = (made: { readonly move: Move; readonly tookCardDown: boolean }) => void;

const listeners: Listener[] = [];
let automaticTimer: number | undefined;

export function afterPlayersMove(listener: Listener): void {
  listeners.push(listener);
}

/** For a move that the table makes by itself. Anything that the player does first calls it off. */
export function playLater(play: () => void, pauseMs: number): void {
  automaticTimer = window.setTimeout(play, pauseMs);
}

export function stopAutomaticPlay(): void {
  clearTimeout(automaticTimer);
  isFinishing.value = false;
}

/** Every move is made here. Tells whether it was, and tells the player why not if the rules forbid their move. */
export function commit(move: Move, source: Source): boolean {
  if (!can('move')) return false;
  const homeBefore = cardsHomeOn(piles.value);
  setSession(readClock(), { save: false });
  const next = withRememberedHelp(session.value).play(move, { automatic: source === 'table' });
  if (!next.ok) {
    if (source === 'player') explain(next.error);
    return false;
  }
  batch(() => {
    carryStuckOver(position.value, next.value.position);
    setSession(next.value);
  });
  if (source !== 'player') return true;
  stopAutomaticPlay();
  const tookCardDown = cardsHomeOn(piles.value) < homeBefore;
  for (const listener of listeners) listener({ move, tookCardDown });
  return true;
}

/** Plays what a gesture meant, or explains why it cannot be done. Tells whether it was played. */
export function attempt(meant: Result<Move, Coded>): boolean {
  if (!canOrExplain('move')) return false;
  clearNotice();
  if (!meant.ok) explain(meant.error);
  return meant.ok && commit(meant.value, 'player');
}

function explain(refusal: Coded): void {
  const refusing = game.value;
  if (!refusing.couldBeAllowed?.(refusal)) {
    showNotice({ text: () => problemText(refusal, refusing) });
    return;
  }
  showNotice({
    text: () => `${problemText(refusal, refusing)} ${words.value.notice.turnRuleOn}`,
    action: { label: () => words.value.notice.showMe, run: showRules },
  });
}

function showRules(): void {
  clearNotice();
  openDialog.value = 'rules';
}

export function finishGame(): void {
  if (!isFinishOffered.value) return;
  const moves = session.value.finishingMoves!;
  stopAutomaticPlay();
  isFinishing.value = true;
  const playFrom = (index: number): void => {
    const isPlayed = commit(moves[index]!, index === 0 ? 'helper' : 'table');
    if (!isPlayed || index + 1 === moves.length) isFinishing.value = false;
    else playLater(() => playFrom(index + 1), reducedMotion.value ? 0 : FINISH_PAUSE_MS);
  };
  playFrom(0);
}

export function stepThroughHistory(direction: 'undo' | 'redo'): void {
  if (!canOrExplain(direction)) return;
  stopAutomaticPlay();
  clearNotice();
  setSession(readClock()[direction]());
}

export function goTo(step: (from: Session) => Session): void {
  stopAutomaticPlay();
  setSession(step(readClock()));
}

export function goBackTo(played: number): void {
  goTo((from) => from.backTo(played));
}
