// A finger's move sends its cards off at once, and is made after that frame. The cards then fly on the compositor
// while the page does the rest.
import type { Result } from '../../cards/result.ts';
import type { Move } from '../../engine/move.ts';
import type { Coded } from '../../engine/words.ts';
import { reducedMotion } from '../core/appearance.ts';
import { game, position } from '../core/current.ts';
import { can } from '../core/permission.ts';
import { attempt, stopAutomaticPlay } from '../core/play.ts';
import { layOut } from './layout.ts';
import { callBack, setOffFor } from './motion.ts';
import { fitting, panelRoom } from './view.ts';

/** Whatever the player does next finds the move made, and a page that is left has saved it. A mouse's own click comes at once. */
const CANNOT_WAIT = ['pointerdown', 'keydown', 'click', 'visibilitychange', 'pagehide'];

/** As `attempt`. */
export function attemptWithHeadStart(meant: Result<Move, Coded>): boolean {
  const from = position.value;
  const next = meant.ok && can('move') && !reducedMotion.value && game.value.play(from, meant.value);
  if (!next || !next.ok) return attempt(meant);
  stopAutomaticPlay();
  setOffFor(layOut(fitting.value!, game.value.piles(next.value), panelRoom.value));

  const waiting = new AbortController();
  const make = (): void => {
    if (waiting.signal.aborted) return;
    waiting.abort();
    if (position.value !== from || !attempt(meant)) callBack();
  };
  for (const type of CANNOT_WAIT) addEventListener(type, make, { capture: true, signal: waiting.signal });
  requestAnimationFrame(() => setTimeout(make));
  return true;
}
