import type { Card } from '../../../cards/card.ts';
import { numberedDeck } from '../../../cards/shuffle.ts';
import { deal } from '../../../kit/play.ts';
import { column, columnsOf, stock, waste } from '../../../wording/guide/piles.ts';
import type { Scene, SceneMove } from '../../../wording/guide/scene.ts';
import { patience } from '../patience.ts';

export const PICTURED_DEAL = 4;

const dealt = deal(patience, numberedDeck(PICTURED_DEAL), { game: 'aces-up' });

/** Face down, or a card would seem to need something to fit on. */
const REMOVED = { ...waste(2.4), hidden: 1 };

function besideTheAce(card: Card, kind: SceneMove['kind']): Scene {
  return {
    piles: [column(0, 0, 'AH'), column(1, 0, card), REMOVED],
    moves: [{ card, to: 2, kind }],
  };
}

export const SCENES = {
  table: {
    piles: [stock(dealt.stock.length, 0.8), waste(2.2), ...columnsOf(dealt.tableau)],
    marked: ['TH'],
    areas: [
      { from: 0.8, to: 0.8, y: 0 },
      { from: 2.2, to: 2.2, y: 0 },
      { from: 0, to: 3, y: 1 },
    ],
  },
  sameSuit: besideTheAce('KH', 'legal'),
  otherSuit: besideTheAce('5D', 'illegal'),
  beforeMoving: {
    piles: [column(0, 0, 'KD', '4S'), column(1.2, 0), column(2.4, 0, '9D')],
    moves: [{ card: '4S', to: 1, kind: 'legal' }],
  },
  afterMoving: {
    piles: [column(0, 0, 'KD'), column(1.2, 0, '4S'), column(2.4, 0, '9D')],
    marked: ['9D'],
  },
  aceFirst: {
    piles: [column(0, 0, '5C', 'AH'), column(1.2, 0), column(2.4, 0, '8S', 'JC'), column(3.6, 0, '6D')],
    moves: [
      { card: 'JC', to: 1, kind: 'unwise' },
      { card: 'AH', to: 1, kind: 'legal' },
    ],
  },
} as const satisfies Record<string, Scene>;

export const COVER: readonly Card[] = ['2H', 'AC', 'AD', 'AS', 'AH'];
