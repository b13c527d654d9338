// What a celebration has to play with. Lengths are in pixels from the table's corner, and angles in radians.
import type { Card } from '../../../../cards/card.ts';
import { isHome } from '../../../../engine/pile.ts';
import type { Point, Size } from '../../../table/geometry.ts';
import type { TableLayout } from '../../../table/layout.ts';

export const TURN = 2 * Math.PI;
const SUIT_LENGTH = 13;

/** Where the middle of a card is, and how it is turned. */
export interface Pose extends Point {
  readonly angle: number;
}

export interface Performer {
  readonly card: Card;
  readonly home: Pose;
  /** Its number in the order in which the cards leave home. An earlier card lies over a later one. */
  readonly order: number;
  /** The cards perform in groups: suit by suit, where they lie so at home. */
  readonly group: number;
  /** From 0 for the group's top card to 1 for its last. */
  readonly along: number;
}

export interface Scene {
  readonly size: Size;
  readonly card: Size;
  /** The result, which lies in the middle and over the cards. */
  readonly result: Size;
  /** Always even, so that a picture can have as many on either side of the result. */
  readonly groups: number;
  readonly performers: readonly Performer[];
}

export type Picture = (performer: Performer) => Pose;

export interface Brush {
  readonly context: CanvasRenderingContext2D;
  readonly stamp: (card: Card, middle: Point) => void;
}

export interface Show {
  readonly durationMs: number;
  readonly poseAt: (performer: Performer, ms: number) => Pose;
  /** Where the cards come to rest. */
  readonly still: Picture;
  /** Paints behind the cards what has happened between two times. */
  readonly paint?: (brush: Brush, fromMs: number, toMs: number) => void;
  readonly paintStill?: (brush: Brush) => void;
}

export function sceneOf(
  { size, card, piles }: Pick<TableLayout, 'size' | 'card' | 'piles'>,
  result: Size,
): Scene {
  const lying = piles
    .filter(({ pile }) => isHome(pile))
    .flatMap(({ pile, points }) =>
      pile.cards
        .map((each, index) => ({
          card: each.card,
          depth: pile.cards.length - 1 - index,
          home: { x: points[index]!.x + card.width / 2, y: points[index]!.y + card.height / 2, angle: 0 },
        }))
        .toReversed(),
    );
  const groups = 2 * Math.ceil(lying.length / (2 * SUIT_LENGTH));
  const startOf = (group: number): number => Math.ceil((group * lying.length) / groups);
  const performers = lying
    .map((each, place) => {
      const group = Math.floor((place * groups) / lying.length);
      const along = (place - startOf(group)) / Math.max(1, startOf(group + 1) - startOf(group) - 1);
      return { ...each, group, along };
    })
    .toSorted((one, other) => one.depth - other.depth)
    .map((each, order) => ({ ...each, order }));
  return { size, card, result, groups, performers };
}

export function clamp(value: number, least = 0, most = 1): number {
  return Math.max(least, Math.min(most, value));
}

/** From 0 to 1, gently at both ends. */
export function eased(share: number): number {
  return (1 - Math.cos(clamp(share) * Math.PI)) / 2;
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function between(from: Pose, to: Pose, share: number): Pose {
  return {
    x: mix(from.x, to.x, share),
    y: mix(from.y, to.y, share),
    angle: mix(from.angle, to.angle, share),
  };
}

/** Looks like chance, from 0 to 1, but is the same in every frame. */
export function scatter(index: number, purpose: number): number {
  return Math.abs(Math.sin(index * 91.7 + purpose * 37.3 + 1) * 9871.3) % 1;
}
