// A finger's move sends its cards off at once, and is made after that frame. The cards then fly on the compositor
// while the page does the rest.
import { options } from 'preact';
import type { Result } from '../../cards/result.ts';
import type { Move } from '../../engine/move.ts';
import type { Coded } from '../../engine/words.ts';
import { reducedMotion } from '../core/appearance.ts';
import { game, position } from '../core/current.ts';
import { can } from '../core/permission.ts';
import { attempt, stopAutomaticPlay } from '../core/play.ts';
import { layOut } from './layout.ts';
import { callBack, type Departures, departuresFor, setOff } from './motion.ts';
import { fitting, layout, panelRoom } from './view.ts';

/** Whatever the player does next finds the move made, and a page that is left has saved it. A mouse's own click comes at once. */
const CANNOT_WAIT = ['pointerdown', 'keydown', 'click', 'visibilitychange', 'pagehide'];

type Meant = Result<Move, Coded>;

let foreseen: { readonly on: unknown; readonly move: Move; readonly departures?: Departures } | undefined;

/** What a legal move would send off. Asked while the finger is still down, it is ready when the finger lifts. */
export function foresee(meant: Meant): Departures | undefined {
  if (!meant.ok || !can('move') || reducedMotion.value) return undefined;
  if (foreseen === undefined || foreseen.on !== layout.value || foreseen.move !== meant.value) {
    const next = game.value.play(position.value, meant.value);
    const coming = next.ok
      ? layOut(fitting.value!, game.value.piles(next.value), panelRoom.value)
      : undefined;
    foreseen = { on: layout.value, move: meant.value, departures: coming && departuresFor(coming) };
  }
  return foreseen.departures;
}

/** As `attempt`. */
export function attemptWithHeadStart(meant: Meant): boolean {
  const [from, departures] = [position.value, foresee(meant)];
  if (departures === undefined) return attempt(meant);
  stopAutomaticPlay();
  setOff(departures);
  inTasksOfTheirOwn(() => {
    if (position.value !== from || !attempt(meant)) callBack();
  });
  return true;
}

/** Makes the change after the coming frame, and draws it in the task after that, so that neither is a long one. */
function inTasksOfTheirOwn(change: () => void): void {
  const waiting = new AbortController();
  const steps = [
    (): void => {
      options.debounceRendering = (draw): void => void steps.push(draw);
      try {
        change();
      } finally {
        options.debounceRendering = undefined;
      }
    },
  ];
  const takeStep = (): void => {
    steps.shift()?.();
    if (steps.length > 0) setTimeout(takeStep);
    else waiting.abort();
  };
  const hurry = (): void => {
    while (steps.length > 0) takeStep();
  };
  for (const type of CANNOT_WAIT) addEventListener(type, hurry, { capture: true, signal: waiting.signal });
  requestAnimationFrame(() => setTimeout(takeStep));
}
