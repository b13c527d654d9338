import type { Card } from '../../cards/card.ts';
import type { Scene, SceneArea, ScenePile } from '../../wording/guide/scene.ts';

export const CARD = { width: 100, height: 140, radius: 8 } as const;
const PLACE_WIDTH = 114;
const ROW_HEIGHT = 210;
const MARGIN = 8;
const RIM = 5;
/** Above the top row, for the numbers of areas. */
const AREA_HEADROOM = 52;
const HIDDEN_STEP = 17;
const FACE_STEP = 33;
const FAN_STEP = 42;

export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Spot {
  readonly width: number;
  readonly height: number;
}

export interface PlacedCard extends Spot {
  readonly shows: Card | 'back' | 'nothing';
}

/** From the bottom up. An empty pile gives its place. */
export function placeCards({ kind, x, y = 0, hidden = 0, cards }: ScenePile): PlacedCard[] {
  const left = Math.round(x * PLACE_WIDTH);
  const top = Math.round(y * ROW_HEIGHT);
  if (hidden + cards.length === 0) return [{ shows: 'nothing', x: left, y: top }];
  switch (kind) {
    case 'stock':
    case 'waste':
    case 'foundation':
    case 'cell':
    case 'spot':
      return [{ shows: cards.at(-1) ?? 'back', x: left, y: top }];
    case 'fan':
      return cards.map((card, index) => ({ shows: card, x: left + index * FAN_STEP, y: top }));
    case 'column':
      return [
        ...Array.from({ length: hidden }, (_, index): PlacedCard => ({
          shows: 'back',
          x: left,
          y: top + index * HIDDEN_STEP,
        })),
        ...cards.map((card, index) => ({
          shows: card,
          x: left,
          y: top + hidden * HIDDEN_STEP + index * FACE_STEP,
        })),
      ];
  }
}

/** The box of a card and of all that would move with it, or the strip of it that shows in a fan. */
export function boxOf(scene: Scene, card: Card): Box {
  const pile = scene.piles.find(({ cards }) => cards.includes(card))!;
  const placed = placeCards(pile);
  const { x, y } = placed.find(({ shows }) => shows === card)!;
  const last = placed.at(-1)!;
  return { x, y, width: last.x > x ? FAN_STEP : CARD.width, height: last.y - y + CARD.height };
}

export function topBoxOf(pile: ScenePile): Box {
  const { x, y } = placeCards(pile).at(-1)!;
  return { x, y, width: CARD.width, height: CARD.height };
}

/** The place of a waste, a foundation or a cell shows around its cards, or it would look like a column of one. */
export function rimOf(pile: ScenePile): Box {
  const { x, y, width, height } = topBoxOf(pile);
  return { x: x - RIM, y: y - RIM, width: width + 2 * RIM, height: height + 2 * RIM };
}

export function areaBox({ from, to, y }: SceneArea): Box {
  return {
    x: from * PLACE_WIDTH,
    y: y * ROW_HEIGHT,
    width: (to - from) * PLACE_WIDTH + CARD.width,
    height: CARD.height,
  };
}

export function boundsOf(scene: Scene): Box {
  const spots = scene.piles.flatMap(placeCards);
  const top = scene.areas ? -AREA_HEADROOM : -MARGIN;
  return {
    x: -MARGIN,
    y: top,
    width: Math.max(...spots.map(({ x }) => x)) + CARD.width + 2 * MARGIN,
    height: Math.max(...spots.map(({ y }) => y)) + CARD.height + MARGIN - top,
  };
}
