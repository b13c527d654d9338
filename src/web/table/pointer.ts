import { isOnTable, type Pile } from '../../engine/pile.ts';
import { game, position } from '../core/current.ts';
import { isPressSpent, isRepeatPress } from '../core/presses.ts';
import { activate, canLift, meaningOfTap } from './actions.ts';
import { distance, overlap, type Point } from './geometry.ts';
import { attemptWithHeadStart, foresee } from './head-start.ts';
import { hitTest, type PlacedPile, type TableLayout } from './layout.ts';
import { hold, letGo } from './motion.ts';
import { layout, pileElement } from './view.ts';

const LIFT_AFTER_PX = 4;
/** A gesture that never strays further than this is a tap, however shaky the hand. */
const WOBBLE_PX = 16;

interface Gesture {
  readonly pointerId: number;
  readonly tableCorner: Point;
  readonly start: Point;
  readonly source: PlacedPile;
  readonly index: number;
  farthest: number;
}

let gesture: Gesture | undefined;
let highlighted: string | undefined;
/** The last tap: its pile, and whether it made a move. */
let lastTap: { readonly pile: string; readonly hasPlayed: boolean } | undefined;

function pointOf(event: MouseEvent, corner: Point): Point {
  return { x: event.clientX - corner.x, y: event.clientY - corner.y };
}

/** Where the card at `index` is now, keeping the point by which it was grabbed. */
function draggedPoint({ source, start, tableCorner }: Gesture, index: number, event: PointerEvent): Point {
  const pointer = pointOf(event, tableCorner);
  const rest = source.points[index]!;
  return { x: rest.x + pointer.x - start.x, y: rest.y + pointer.y - start.y };
}

function grabbedCard({ source, index }: Gesture): string {
  return source.pile.cards[index]!.key;
}

/** The piles under the dragged card, the most covered first, and the first of them that would take it. */
function dropTargets(drag: Gesture, event: PointerEvent): { nearest?: PlacedPile; legal?: PlacedPile } {
  const { card, piles } = layout.value!;
  const rect = { ...draggedPoint(drag, drag.index, event), ...card };
  const under = piles
    .filter(({ pile, area }) => isOnTable(pile) && overlap(area, rect) > 0)
    .toSorted((one, other) => overlap(other.area, rect) - overlap(one.area, rect));
  const legal = under.find(({ pile }) => game.value.drop(position.value, grabbedCard(drag), pile).ok);
  return { nearest: under[0], legal };
}

function highlight(id: string | undefined): void {
  if (id === highlighted) return;
  if (highlighted !== undefined) pileElement(highlighted)?.removeAttribute('data-welcomes');
  if (id !== undefined) pileElement(id)?.toggleAttribute('data-welcomes', true);
  highlighted = id;
}

function onPointerDown(event: PointerEvent): void {
  if (event.button !== 0 || layout.value === undefined) return;
  // A further finger may play, but not take a card out of the first one's hand.
  if (!event.isPrimary && gesture !== undefined && canLift(gesture.source.pile, gesture.index)) return;
  endGesture();
  const table = event.currentTarget as HTMLElement;
  const tableCorner = table.getBoundingClientRect();
  const start = pointOf(event, tableCorner);
  const hit = hitTest(layout.value, start);
  if (hit === undefined) return;
  const { pointerId } = event;
  gesture = {
    pointerId,
    tableCorner,
    start,
    source: hit.placed,
    index: hit.index,
    farthest: 0,
  };
  if (event.isTrusted) table.setPointerCapture(pointerId);
  setTimeout(foreseeTap);
}

function foreseeTap(): void {
  const meant = gesture && meaningOfTap(gesture.source.pile, gesture.index);
  if (meant) foresee(meant);
}

function onPointerMove(event: PointerEvent): void {
  const drag = gesture;
  if (drag?.pointerId !== event.pointerId) return;
  if (isPressSpent()) return endGesture();
  drag.farthest = Math.max(drag.farthest, distance(drag.start, pointOf(event, drag.tableCorner)));
  const { pile } = drag.source;
  if (drag.farthest < LIFT_AFTER_PX || !canLift(pile, drag.index)) return;
  for (let index = drag.index; index < pile.cards.length; index++) {
    hold(pile.cards[index]!.key, draggedPoint(drag, index, event));
  }
  if (drag.farthest > WOBBLE_PX) highlight(dropTargets(drag, event).legal?.pile.id);
}

function onPointerUp(event: PointerEvent): void {
  const ended = gesture;
  if (ended?.pointerId !== event.pointerId) return;
  if (isPressSpent()) return endGesture();
  onPointerMove(event);
  const isDrop = ended.farthest > WOBBLE_PX && canLift(ended.source.pile, ended.index);
  endGesture(() => (isDrop ? drop(ended, event) : tap(ended)));
}

function drop(drag: Gesture, event: PointerEvent): boolean {
  const { nearest, legal } = dropTargets(drag, event);
  const target = legal ?? nearest;
  // Putting a card back, or down on the felt, is a change of mind and needs no explanation.
  if (target === undefined || target.pile.id === drag.source.pile.id) return false;
  return attemptWithHeadStart(game.value.drop(position.value, grabbedCard(drag), target.pile));
}

function tap({ source: { pile }, index }: Gesture): boolean {
  if (isRepeatPress() && isEcho(pile)) return false;
  const hasPlayed = activate(pile, index, attemptWithHeadStart);
  lastTap = { pile: pile.id, hasPlayed };
  return hasPlayed;
}

/** People tap twice out of habit. The second must not undo the first, nor play a card that has come under the finger. */
function isEcho(pile: Pile): boolean {
  if (lastTap === undefined) return false;
  const isSamePile = lastTap.pile === pile.id;
  // With limited passes, a card that is turned past by accident may never come back.
  const leafsThroughStock = pile.kind === 'stock' && pile.passesLeft === Infinity;
  return isSamePile ? !leafsThroughStock : lastTap.hasPlayed;
}

/** `play` tells whether the gesture made a move. */
function endGesture(play?: () => boolean): void {
  gesture = undefined;
  highlight(undefined);
  letGo(play);
}

/** Ends a gesture whose cards have moved under it, as by an undo, an automatic move or a resize. */
export function endStaleGesture({ piles }: TableLayout): void {
  if (gesture === undefined || gesture.source.pile.kind === 'stock') return;
  const { source, index } = gesture;
  const now = piles.find(({ pile }) => pile.id === source.pile.id)!;
  const grabbed = ({ pile, points }: PlacedPile): string =>
    JSON.stringify([pile.cards.slice(index), points[index]]);
  if (grabbed(now) !== grabbed(source)) endGesture();
}

export const pointerHandlers = {
  onPointerDown,
  onPointerMove,
  onPointerUp,
  onPointerCancel: (event: PointerEvent): void => {
    if (gesture?.pointerId === event.pointerId) endGesture();
  },
  // Otherwise the browser follows a tap with mouse events: they delay the frame, and click whatever has appeared.
  onTouchStart: (event: TouchEvent): void => {
    if (event.cancelable) event.preventDefault();
  },
};
