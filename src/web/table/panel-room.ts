// Keeps the cards out from under the panels that lie on the table.
import { computed } from '@preact/signals';
import { gameId, position } from '../core/current.ts';
import { frameOf } from './frame.ts';
import { type Rect, union } from './geometry.ts';
import { fitting, panelRoom } from './view.ts';

const EDGE_PX = 8;
/** A panel that went with a move is likely to come again, and the cards should not breathe in and out with it. */
const MOVES_TO_KEEP_ROOM = 3;

/** The style that puts panels at a side, or else at the foot: between any piles at the sides, and above any row. */
export const panelPlace = computed((): Record<string, string> => {
  const fit = fitting.value;
  if (fit === undefined) return {};
  if (fit.panelSide !== 'foot') return { top: `${EDGE_PX}px`, [fit.panelSide]: `${EDGE_PX}px` };
  const { card, slots, floor } = frameOf(fit, fit.cardWidth);
  const starts = slots.filter((_, index) => fit.seats[index]!.kind === 'column').map(({ x }) => x);
  const [left, right] = fit.isSideways
    ? [Math.min(...starts), fit.size.width - Math.max(...starts) - card.width]
    : [EDGE_PX, EDGE_PX];
  return { left: `${left}px`, right: `${right}px`, bottom: `${fit.size.height - floor + EDGE_PX}px` };
});

/** `panels` hugs what it holds, inside `tray`, which lies on the table. Gives the function that stops it. */
export function makeRoomFor(panels: HTMLElement, tray: HTMLElement): () => void {
  let isShown = false;
  let movesSince = 0;
  const measure = (): void => {
    const { offsetLeft, offsetTop, offsetWidth: width, offsetHeight: height } = panels;
    const now: Rect = { x: tray.offsetLeft + offsetLeft, y: tray.offsetTop + offsetTop, width, height };
    isShown = height > 0;
    movesSince = 0;
    if (!isShown) return;
    const room = union(now, panelRoom.peek() ?? now);
    if (JSON.stringify(room) !== JSON.stringify(panelRoom.peek())) panelRoom.value = room;
  };
  const measureAnew = (): void => {
    panelRoom.value = undefined;
    observer.unobserve(panels);
    observer.observe(panels);
  };
  const observer = new ResizeObserver(measure);
  const stops = [
    fitting.subscribe(measureAnew),
    gameId.subscribe(measureAnew),
    position.subscribe(() => {
      if (!isShown && ++movesSince >= MOVES_TO_KEEP_ROOM) panelRoom.value = undefined;
    }),
  ];
  const onClick = ({ target }: MouseEvent): void => {
    if ((target as Element).closest('.close')) measureAnew();
  };
  panels.addEventListener('click', onClick);
  return () => {
    observer.disconnect();
    panels.removeEventListener('click', onClick);
    for (const stop of stops) stop();
  };
}
