// A frame that is being painted holds up the next one. So chores that paint wait out a tap, and share its frame.

/** A finger that rests for longer is dragging, or in no hurry. */
const LONGEST_TAP_MS = 150;

const chores: (() => void)[] = [];
let tapTimer: number | undefined;

function endTap(): void {
  clearTimeout(tapTimer);
  tapTimer = undefined;
  for (const chore of chores.splice(0)) chore();
}

export function watchTaps(): void {
  addEventListener('pointerdown', () => (tapTimer ??= window.setTimeout(endTap, LONGEST_TAP_MS)));
  addEventListener('pointerup', () => requestAnimationFrame(endTap));
}

export function betweenTaps(chore: () => void): void {
  if (tapTimer === undefined) chore();
  else chores.push(chore);
}
