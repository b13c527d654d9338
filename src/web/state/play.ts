import { batch, computed, signal } from '@preact/signals';
import type { Result } from '../../cards/result.ts';
import { cardsHomeOn } from '../../games/pile.ts';
import type { IllegalMove, Move } from '../../games/move.ts';
import type { Session } from '../../session/session.ts';
import { reducedMotion } from './appearance.ts';
import { readClock } from './clock.ts';
import { coachLastMove } from './coach.ts';
import {
  awaitsName,
  game,
  isPartlyUnknown,
  piles,
  position,
  preview,
  session,
  setSession,
} from './current.ts';
import { openDialog } from './dialog.ts';
import { withRememberedHelp } from './helped-deals.ts';
import { clearNotice, showNotice } from './notice.ts';
import { settings } from './settings.ts';
import { solutionHere } from './solution.ts';
import { carryStuckOver } from './status.ts';
import { problemText, words } from './words.ts';

const SAFE_MOVE_PAUSE_MS = 220;
const FINISH_PAUSE_MS = 85;

const isFinishing = signal(false);
export const finishingMoves = computed(() =>
  isFinishing.value || isPartlyUnknown.value ? undefined : game.value.finish?.(position.value),
);

let automaticTimer: number | undefined;

export function stopAutomaticPlay(): void {
  clearTimeout(automaticTimer);
  isFinishing.value = false;
}

function play(move: Move, automatic: boolean): IllegalMove | undefined {
  setSession(readClock(), { save: false });
  const next = withRememberedHelp(session.value).play(move, { automatic });
  if (!next.ok) return next.error;
  batch(() => {
    carryStuckOver(position.value, next.value.position);
    setSession(next.value);
  });
  return undefined;
}

/** Tells the player why, if no move can be made just now. */
export function isTableBusy(): boolean {
  if (preview.value !== undefined) showNotice({ text: () => words.value.review.onlyLooking });
  else if (awaitsName.value) showNotice({ text: () => words.value.realCards.nameFirst });
  return preview.value !== undefined || awaitsName.value;
}

/** Plays what a gesture meant, or explains why it cannot be done. Tells whether it was played. */
export function attempt(meant: Result<Move, IllegalMove>): boolean {
  if (isTableBusy()) return false;
  const homeBefore = cardsHomeOn(piles.value);
  clearNotice();
  const refusal = meant.ok ? play(meant.value, false) : meant.error;
  if (refusal !== undefined) {
    explain(refusal);
    return false;
  }
  stopAutomaticPlay();
  if (meant.ok) coachLastMove(meant.value);
  // A card that was just taken down must not jump straight back.
  if (cardsHomeOn(piles.value) >= homeBefore) sendSafeCardsHome();
  return true;
}

export function playOnBehalf(move: Move): void {
  play(move, false);
}

function explain(refusal: IllegalMove): void {
  if (refusal.code !== 'take-back-off') {
    showNotice({ text: () => problemText(refusal) });
    return;
  }
  showNotice({
    text: () => `${problemText(refusal)} ${words.value.notice.turnOnTakeBack}`,
    action: { label: () => words.value.notice.showMe, run: showRules },
  });
}

function showRules(): void {
  clearNotice();
  openDialog.value = 'rules';
}

function sendSafeCardsHome(): void {
  automaticTimer = window.setTimeout(() => {
    // A solution sends its cards up in its own order.
    const isWanted = settings.value.autoHome && !awaitsName.value && solutionHere.value === undefined;
    const move = isWanted ? game.value.safeMove?.(position.value) : undefined;
    if (move === undefined) return;
    play(move, true);
    sendSafeCardsHome();
  }, SAFE_MOVE_PAUSE_MS);
}

export function finishGame(): void {
  const moves = finishingMoves.value;
  if (moves === undefined) return;
  stopAutomaticPlay();
  isFinishing.value = true;
  const playFrom = (index: number): void => {
    play(moves[index]!, index > 0);
    if (index + 1 === moves.length) isFinishing.value = false;
    else automaticTimer = window.setTimeout(playFrom, reducedMotion.value ? 0 : FINISH_PAUSE_MS, index + 1);
  };
  playFrom(0);
}

export function stepThroughHistory(direction: 'undo' | 'redo'): void {
  if (!(direction === 'undo' ? session.value.canUndo : session.value.canRedo)) return;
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
