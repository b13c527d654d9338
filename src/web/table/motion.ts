import { reducedMotion } from '../core/appearance.ts';
import { distance, type Point } from './geometry.ts';
import type { TableLayout } from './layout.ts';
import { flightTiming, paced } from './pace.ts';
import { cardElements } from './view.ts';

/*
 * The elements always stand where the position says. Motion is laid over that afterwards, from the difference
 * between two layouts, so nothing ever has to wait for it.
 */
type CardKey = string;

interface Spot {
  readonly point: Point;
  readonly pile: string;
  readonly known: boolean;
}

interface Flight {
  readonly from: Point;
  readonly animation: Animation;
}

const DEAL_MS = 560;

let spots = new Map<CardKey, Spot>();
let cardWidth = 1;
const flights = new Map<CardKey, Flight>();
/** Where the cards under the player's finger are. */
const held = new Map<CardKey, Point>();

function spotsOf(layout: TableLayout): Map<CardKey, Spot> {
  const entries = layout.piles.flatMap(({ pile, points }) =>
    pile.cards.map(
      ({ key, known }, index) => [key, { point: points[index]!, pile: pile.id, known }] as const,
    ),
  );
  return new Map(entries);
}

/** Where a card appears to be, which in mid-flight is short of its spot. */
function apparentPoint(card: CardKey, spot: Spot): Point {
  const flight = flights.get(card);
  const progress = flight?.animation.effect?.getComputedTiming().progress;
  if (flight === undefined || typeof progress !== 'number') return spot.point;
  const along = (axis: 'x' | 'y'): number =>
    flight.from[axis] + (spot.point[axis] - flight.from[axis]) * progress;
  return { x: along('x'), y: along('y') };
}

function shift(from: Point, to: Point): string {
  return `translate(${to.x - from.x}px, ${to.y - from.y}px)`;
}

function land(card: CardKey): void {
  flights.get(card)?.animation.cancel();
  flights.delete(card);
  cardElements.get(card)?.removeAttribute('data-flying');
}

function fly(card: CardKey, from: Point, { aboveOthers = true, delay = 0 } = {}): void {
  land(card);
  const element = cardElements.get(card);
  const to = spots.get(card)!.point;
  if (element === undefined || reducedMotion.value || distance(from, to) < 1) return;
  const animation = element.animate(
    { transform: [shift(to, from), shift(to, to)] },
    { ...flightTiming(distance(from, to) / cardWidth), delay, fill: 'backwards' },
  );
  element.toggleAttribute('data-flying', aboveOthers);
  flights.set(card, { from, animation });
  animation.addEventListener('finish', () => flights.get(card)?.animation === animation && land(card));
}

function turnUp(card: CardKey, delay: number): void {
  const element = cardElements.get(card);
  if (element === undefined || reducedMotion.value) return;
  // The turn is in the style sheet: animating the back from here would force a style pass in mid-render.
  element.style.animationDelay = `${delay}ms`;
  element.toggleAttribute('data-turning', true);
  element.addEventListener('animationend', () => endTurn(element), { once: true });
}

function endTurn(element: HTMLElement | undefined): void {
  element?.removeAttribute('data-turning');
  element?.style.removeProperty('animation-delay');
}

/** Takes a layout as it is, as after a resize. */
export function snapTo(layout: TableLayout): void {
  for (const card of flights.keys()) land(card);
  spots = spotsOf(layout);
  cardWidth = layout.card.width;
}

export function animateDeal(layout: TableLayout): void {
  snapTo(layout);
  const source = (layout.piles.find(({ pile }) => pile.kind === 'stock') ?? layout.piles[0]!).slot;
  const inDealingOrder = layout.piles
    .flatMap(({ pile }) =>
      pile.kind === 'column' || pile.kind === 'spot'
        ? pile.cards.map((dealt, row) => ({ ...dealt, row }))
        : [],
    )
    .toSorted((one, other) => one.row - other.row);
  inDealingOrder.forEach(({ key: card, known }, turn) => {
    const delay = (turn * paced(DEAL_MS)) / inDealingOrder.length;
    fly(card, source, { delay });
    if (known) turnUp(card, delay + 120);
  });
}

export function animateTo(layout: TableLayout): void {
  const before = spots;
  spots = spotsOf(layout);
  cardWidth = layout.card.width;
  for (const [card, now] of spots) {
    const was = before.get(card);
    if (was === undefined || held.has(card)) continue;
    const changedPile = was.pile !== now.pile;
    if (changedPile || distance(was.point, now.point) > 0) {
      const from = dropped.get(card) ?? apparentPoint(card, was);
      fly(card, from, {
        aboveOthers: changedPile || cardElements.get(card)?.hasAttribute('data-flying') === true,
      });
    }
    if (now.known && !was.known) turnUp(card, changedPile ? 0 : 70);
    else if (was.known && !now.known) endTurn(cardElements.get(card));
  }
  dropped.clear();
}

/** Where dropped cards were let go, for the flight that the next layout starts. */
const dropped = new Map<CardKey, Point>();

export function hold(card: CardKey, point: Point): void {
  const element = cardElements.get(card);
  if (element === undefined) return;
  if (!held.has(card)) land(card);
  held.set(card, point);
  const rest = spots.get(card)!.point;
  element.toggleAttribute('data-held', true);
  element.style.transform = shift(rest, point);
}

/** Lets go of the held cards: on to their new pile if they were played, or else back where they came from. */
export function letGo(wasPlayed: boolean): void {
  for (const [card, point] of held) {
    const element = cardElements.get(card);
    element?.removeAttribute('data-held');
    element?.style.removeProperty('transform');
    if (wasPlayed) dropped.set(card, point);
    else fly(card, point);
  }
  held.clear();
}

/** A card that cannot move shakes its head. */
export function refuse(cards: readonly CardKey[]): void {
  if (reducedMotion.value) return;
  const sway = [0, -0.07, 0.06, -0.04, 0.02, 0].map((share) => `translateX(${share * cardWidth}px)`);
  // It would pull a flying card out of the air.
  for (const card of cards) if (!flights.has(card)) cardElements.get(card)?.animate({ transform: sway }, 320);
}
