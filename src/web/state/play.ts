import { batch, computed, signal } from '@preact/signals';
import type { Result } from '../../cards/result.ts';
import { cardsHomeOn } from '../../games/pile.ts';
import type { IllegalMove, Move } from '../../games/move.ts';
import type { Session } from '../../session/session.ts';
import { reducedMotion } from './appearance.ts';
import { readClock } from './clock.ts';
import { coachLastMove } from './coach.ts';
import { game, piles, position, session, setSession } from './current.ts';
import { openDialog } from './dialog.ts';
import { withRememberedHelp } from './helped-deals.ts';
import { clearNotice, showNotice } from './notice.ts';
import { can, canOrExplain } from './permission.ts';
import { settings } from './settings.ts';
import { solutionHere } from './solution.ts';
import { carryStuckOver } from './status.ts';
import { problemText, words } from './words.ts';

const SAFE_MOVE_PAUSE_MS = 220;
const FINISH_PAUSE_MS = 85;

/** The player, a hint or solution that they asked to have played, or the table, as part of the move before. */
type Source = 'player' | 'helper' | 'table';

const isFinishing = signal(false);
export const isFinishOffered = computed(() => !isFinishing.value && can('finish'));

let automaticTimer: number | undefined;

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
  coachLastMove(move);
  // A card that was just taken down must not jump straight back.
  if (cardsHomeOn(piles.value) >= homeBefore) sendSafeCardsHome();
  return true;
}

/** Plays what a gesture meant, or explains why it cannot be done. Tells whether it was played. */
export function attempt(meant: Result<Move, IllegalMove>): boolean {
  if (!canOrExplain('move')) return false;
  clearNotice();
  if (!meant.ok) explain(meant.error);
  return meant.ok && commit(meant.value, 'player');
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
    const isWanted = settings.value.autoHome && can('move') && solutionHere.value === undefined;
    const move = isWanted ? game.value.safeMove?.(position.value) : undefined;
    if (move !== undefined && commit(move, 'table')) sendSafeCardsHome();
  }, SAFE_MOVE_PAUSE_MS);
}

export function finishGame(): void {
  if (!isFinishOffered.value) return;
  const moves = session.value.finishingMoves!;
  stopAutomaticPlay();
  isFinishing.value = true;
  const playFrom = (index: number): void => {
    const isPlayed = commit(moves[index]!, index === 0 ? 'helper' : 'table');
    if (!isPlayed || index + 1 === moves.length) isFinishing.value = false;
    else automaticTimer = window.setTimeout(playFrom, reducedMotion.value ? 0 : FINISH_PAUSE_MS, index + 1);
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
