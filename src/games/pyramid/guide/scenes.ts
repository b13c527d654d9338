import type { Card } from '../../../cards/card.ts';
import { fan, stock } from '../../../wording/guide/piles.ts';
import type { Scene, ScenePile } from '../../../wording/guide/scene.ts';

/** Half a card. */
const ROW_STEP = 1 / 3;
/** Edge to edge, or slivers of the covered cards would show in the gaps. */
const CARD_STEP = 0.89;

const spot = (x: number, row: number, card: Card): ScenePile => ({
  kind: 'spot',
  x,
  y: row * ROW_STEP,
  cards: [card],
});

const PYRAMID: readonly (readonly Card[])[] = [
  ['5D'],
  ['JC', '2H'],
  ['8S', 'AD', 'TC'],
  ['3H', 'QS', '6C', '9D'],
  ['7C', '4D', 'KS', '2S', '8H'],
  ['TH', '5C', 'JD', '3S', 'AC', '9S'],
  ['6D', 'QH', '4S', 'KH', '7S', '2C', 'TD'],
];

export const SCENES = {
  table: {
    piles: [
      stock(23),
      fan(1, '9H'),
      fan(6),
      ...PYRAMID.flatMap((cards, row) =>
        cards.map((card, place) => spot(3 + (place - row / 2) * CARD_STEP, row, card)),
      ),
    ],
    marked: ['6D', '7S'],
    areas: [
      { from: 0, to: 1, y: 0 },
      { from: 3, to: 3, y: 0 },
      { from: 6, to: 6, y: 0 },
    ],
  },
  pairs: {
    piles: [
      fan(0, 'AS', 'QH'),
      fan(1.6, '2H', 'JS'),
      fan(3.2, '3S', 'TH'),
      ...[fan(0, '4H', '9S'), fan(1.6, '5S', '8H'), fan(3.2, '6H', '7S')].map((pile) => ({
        ...pile,
        y: 0.8,
      })),
      { ...fan(4.9, 'KS'), y: 0.4 },
    ],
  },
  bothFree: {
    piles: [spot(1.5, 0, '4C'), spot(0, 1, '6S'), spot(2, 1, '7H')],
    moves: [{ card: '6S', to: 2, kind: 'legal' }],
    marked: ['7H'],
  },
  halfCovered: {
    piles: [spot(1.5, 0, '7H'), spot(0, 1, '6S'), spot(2, 1, '4C')],
    moves: [{ card: '6S', to: 0, kind: 'illegal' }],
  },
  freeTheMost: {
    piles: [
      ...(['QD', '9C', 'JH', '4S'] as const).map((card, place) => spot(place + 0.5, 0, card)),
      spot(0, 1, '8H'),
      spot(2, 1, '5S'),
      spot(3, 1, '3D'),
      spot(4, 1, '8C'),
    ],
    moves: [
      { card: '5S', to: 7, kind: 'unwise' },
      { card: '5S', to: 4, kind: 'legal' },
    ],
  },
} as const satisfies Record<string, Scene>;

export const COVER: readonly Card[] = ['6D', '7S', 'KH', 'AS', 'QH'];
