import { reducedMotion } from '../core/appearance.ts';
import { betweenTaps } from '../core/lull.ts';
import { distance, type Point, type Size } from './geometry.ts';
import type { TableLayout } from './layout.ts';
import { flightTiming, paced } from './pace.ts';
import { cardElements } from './view.ts';

/*
 * The elements always stand where the position says. Motion is laid over that, from the difference between two
 * layouts, so nothing ever has to wait for it.
 */
type CardKey = string;

/** A card's middle and width. */
interface Pose extends Point {
  readonly width: number;
}

interface Spot extends Pose {
  readonly pile: string;
  readonly known: boolean;
}

interface Flight {
  readonly from: Pose;
  readonly to: Pose;
  readonly animation: Animation;
}

const DEAL_MS = 560;
const TURN_MS = 240;

let spots = new Map<CardKey, Spot>();
let cardSize: Size = { width: 1, height: 1 };
const flights = new Map<CardKey, Flight>();
/** Where the cards under the player's finger are, and where they were let go, for the flight that follows. */
const held = new Map<CardKey, Pose>();
const dropped = new Map<CardKey, Pose>();
/** The cards that have set off for a move that has yet to be drawn. */
const ahead = new Set<CardKey>();

function poseAt({ x, y }: Point, { width, height }: Size): Pose {
  return { x: x + width / 2, y: y + height / 2, width };
}

function spotsOf({ piles, card }: TableLayout): Map<CardKey, Spot> {
  const entries = piles.flatMap(({ pile, points }) =>
    pile.cards.map(
      ({ key, known }, index) => [key, { ...poseAt(points[index]!, card), pile: pile.id, known }] as const,
    ),
  );
  return new Map(entries);
}

function isSame(one: Pose, other: Pose): boolean {
  return one.x === other.x && one.y === other.y && one.width === other.width;
}

/** Where a card appears to be, which in mid-flight is short of its spot. */
function apparentPose(card: CardKey, spot: Spot): Pose {
  const flight = flights.get(card);
  const progress = flight?.animation.effect?.getComputedTiming().progress;
  if (flight === undefined || typeof progress !== 'number') return spot;
  const along = (axis: keyof Pose): number =>
    flight.from[axis] + (flight.to[axis] - flight.from[axis]) * progress;
  return { x: along('x'), y: along('y'), width: along('width') };
}

function shift(rest: Pose, to: Pose): string {
  return `translate(${to.x - rest.x}px, ${to.y - rest.y}px) scale(${to.width / rest.width})`;
}

function land(card: CardKey): void {
  flights.get(card)?.animation.cancel();
  flights.delete(card);
  cardElements.get(card)?.removeAttribute('data-flying');
}

function fly(card: CardKey, from: Pose, to: Pose, { aboveOthers = true, delay = 0 } = {}): void {
  land(card);
  const element = cardElements.get(card);
  if (element === undefined || reducedMotion.value || isSame(from, to)) return;
  const rest = spots.get(card)!;
  const animation = element.animate(
    { transform: [shift(rest, from), shift(rest, to)] },
    { ...flightTiming(distance(from, to) / to.width), delay, fill: 'both' },
  );
  element.toggleAttribute('data-flying', aboveOthers);
  flights.set(card, { from, to, animation });
  const arrive = (): void => {
    if (flights.get(card)?.animation === animation && !ahead.has(card)) land(card);
  };
  animation.addEventListener('finish', () => betweenTaps(arrive));
}

function turnUp(card: CardKey, delay: number): void {
  const element = cardElements.get(card);
  if (element === undefined || reducedMotion.value) return;
  // The turn is in the style sheet: animating the back from here would force a style pass in mid-render.
  element.style.animation = `${paced(TURN_MS)}ms ${delay}ms`;
  element.toggleAttribute('data-turning', true);
  element.addEventListener('animationend', () => betweenTaps(() => endTurn(element)), { once: true });
}

function endTurn(element: HTMLElement | undefined): void {
  element?.removeAttribute('data-turning');
  element?.style.removeProperty('animation');
}

// Reduced motion takes a turn's animation away without ending it, which would leave the card's back on show.
reducedMotion.subscribe(() => cardElements.forEach((element) => endTurn(element)));

/** Takes a layout as it is, as after a resize. */
export function snapTo(layout: TableLayout): void {
  for (const card of flights.keys()) land(card);
  ahead.clear();
  spots = spotsOf(layout);
  cardSize = layout.card;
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
    fly(card, poseAt(source, cardSize), spots.get(card)!, { delay });
    if (known) turnUp(card, delay + paced(120));
  });
}

/** The cards that lie in other piles in a layout that may come, and where. */
export type Departures = readonly (readonly [CardKey, Pose])[];

export function departuresFor(coming: TableLayout): Departures {
  return [...spotsOf(coming)].filter(([card, { pile }]) => (spots.get(card)?.pile ?? pile) !== pile);
}

/** Sends the cards off from the piles that they still lie in. */
export function setOff(departures: Departures): void {
  for (const [card, to] of departures) {
    fly(card, dropped.get(card) ?? apparentPose(card, spots.get(card)!), to);
    ahead.add(card);
  }
}

/** For a move that came to nothing after its cards had set off. */
export function callBack(): void {
  for (const card of ahead) fly(card, apparentPose(card, spots.get(card)!), spots.get(card)!);
  ahead.clear();
  dropped.clear();
}

export function animateTo(layout: TableLayout): void {
  const before = spots;
  spots = spotsOf(layout);
  cardSize = layout.card;
  for (const [card, now] of spots) {
    const was = before.get(card);
    if (was === undefined || held.has(card)) continue;
    const changedPile = was.pile !== now.pile;
    const begun = ahead.has(card) ? flights.get(card) : undefined;
    if (begun !== undefined) flyOn(card, begun, now);
    else if (changedPile || !isSame(was, now)) {
      fly(card, dropped.get(card) ?? apparentPose(card, was), now, {
        aboveOthers: changedPile || cardElements.get(card)?.hasAttribute('data-flying') === true,
      });
    }
    if (now.known && !was.known) turnUp(card, changedPile ? 0 : paced(70));
    else if (was.known && !now.known) endTurn(cardElements.get(card));
  }
  ahead.clear();
  dropped.clear();
}

/** The card has a new element in its new pile, which takes the flight up where it is. */
function flyOn(card: CardKey, { from, animation }: Flight, to: Pose): void {
  const { startTime } = animation;
  fly(card, from, to);
  const taken = flights.get(card)?.animation;
  if (taken !== undefined && startTime !== null) taken.startTime = startTime;
}

export function hold(card: CardKey, corner: Point): void {
  const element = cardElements.get(card);
  if (element === undefined) return;
  if (!held.has(card)) land(card);
  const pose = poseAt(corner, cardSize);
  held.set(card, pose);
  element.toggleAttribute('data-held', true);
  element.style.transform = shift(spots.get(card)!, pose);
}

/** Lets go of the held cards: on to their new pile if they were played, or else back where they came from. */
export function letGo(play: () => boolean = (): boolean => false): void {
  for (const [card, pose] of held) {
    const element = cardElements.get(card);
    element?.removeAttribute('data-held');
    element?.style.removeProperty('transform');
    dropped.set(card, pose);
  }
  const released = [...held];
  held.clear();
  if (play()) return;
  for (const [card, pose] of released) {
    dropped.delete(card);
    fly(card, pose, spots.get(card)!);
  }
}

/** A card that cannot move shakes its head. */
export function refuse(cards: readonly CardKey[]): void {
  if (reducedMotion.value) return;
  const sway = [0, -0.07, 0.06, -0.04, 0.02, 0].map((share) => `translateX(${share * cardSize.width}px)`);
  // It would pull a flying card out of the air.
  for (const card of cards) if (!flights.has(card)) cardElements.get(card)?.animate({ transform: sway }, 320);
}
