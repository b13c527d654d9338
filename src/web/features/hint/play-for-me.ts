import { signal } from '@preact/signals';
import { DRAW } from '../../../engine/move.ts';
import { can, canOrExplain } from '../../core/permission.ts';
import { commit, stopAutomaticPlay } from '../../core/play.ts';
import { onEachPress, spendPress } from '../../core/presses.ts';
import { status } from '../../core/status.ts';
import { hideHint, showHint, shownHint } from './hint.ts';

/** Time to see which card is about to move. A run of turns needs less for each. */
const MOVE_PAUSE_MS = 1100;
const TURN_PAUSE_MS = 330;

export const isPlayingForMe = signal(false);
let running: AbortController | undefined;

export async function playForMe(): Promise<void> {
  if (!canOrExplain('move')) return;
  running?.abort();
  stopAutomaticPlay();
  const { signal: stop } = (running = new AbortController());
  isPlayingForMe.value = true;
  addEventListener('keydown', interruptByKey, { capture: true, signal: stop });
  onEachPress(interruptByPress, stop);
  while (!stop.aborted && (await playNextMove(stop)));
  if (!stop.aborted) stopPlayingForMe();
}

async function playNextMove(stop: AbortSignal): Promise<boolean> {
  if (!can('move')) return false;
  if (shownHint.value === undefined) await showHint();
  const hint = shownHint.value;
  const move = hint?.plan[0]?.moves[0];
  if (move === undefined || stop.aborted) return false;
  await new Promise((resume) => setTimeout(resume, move === DRAW ? TURN_PAUSE_MS : MOVE_PAUSE_MS));
  // The game may have changed meanwhile, as from another tab.
  if (stop.aborted || shownHint.value !== hint) return false;
  return commit(move, 'helper');
}

/** The touch that stops the play must not make a move as well, or start it again. */
function interruptByPress(target: Element): void {
  if (target.closest('.table, .hint') !== null) spendPress();
  stopPlayingForMe();
}

function interruptByKey(event: KeyboardEvent): void {
  if (['Enter', ' '].includes(event.key)) event.preventDefault();
  event.stopPropagation();
  stopPlayingForMe();
}

export function stopPlayingForMe(): void {
  running?.abort();
  isPlayingForMe.value = false;
  const saysWhyItEnded = shownHint.value?.plan.length === 0 && status.value !== 'stuck';
  if (!saysWhyItEnded && !shownHint.value?.isSolution) hideHint();
}
