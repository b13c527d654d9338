// The least that a page can do for a finger: one element, which follows a drag and flies off at a tap or a drop.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Pointer } from '../tests/browser/support/pointers.ts';

export const BARE_PAGE = `<!doctype html>
<meta name="viewport" content="width=device-width, initial-scale=1">
<body style="position:fixed;inset:0;margin:0;background:#2f8560;touch-action:none">
<div style="width:50px;height:83px;background:#fff;will-change:transform"></div>
<script>
  const card = document.querySelector('div');
  const under = ({ clientX, clientY }) => 'translate(' + clientX + 'px,' + clientY + 'px)';
  addEventListener('touchstart', (event) => event.preventDefault(), { passive: false });
  addEventListener('pointermove', (event) => (card.style.transform = under(event)));
  addEventListener('pointerup', (event) => card.animate({ transform: [under(event), 'none'] }, 300));
</script>`;

export interface Touch {
  /** Since the touch before it was done. */
  readonly pauseMs: number;
  readonly make: (pointer: Pointer) => Promise<unknown>;
}

/** A pointer that notes in `touches` what it does, and when. */
export function recording(pointer: Pointer, touches: Touch[]): Pointer {
  let doneAt = performance.now();
  const note = async (make: Touch['make']): Promise<void> => {
    touches.push({ pauseMs: performance.now() - doneAt, make });
    await make(pointer);
    doneAt = performance.now();
  };
  return {
    press: (point) => note((on) => on.press(point)),
    move: (point) => note((on) => on.move(point)),
    release: () => note((on) => on.release()),
  };
}

export async function replay(touches: readonly Touch[], pointer: Pointer): Promise<void> {
  for (const { pauseMs, make } of touches) {
    if (pauseMs >= 1) await sleep(pauseMs);
    await make(pointer);
  }
}
