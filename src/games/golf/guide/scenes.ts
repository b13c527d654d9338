import type { Card } from '../../../cards/card.ts';
import { numberedDeck } from '../../../cards/shuffle.ts';
import { deal } from '../../../kit/play.ts';
import { aceOnKing } from '../../../wording/guide/neighbours.ts';
import { column, columnsOf, oneMove, stock, waste } from '../../../wording/guide/piles.ts';
import type { Scene } from '../../../wording/guide/scene.ts';
import { patience } from '../patience.ts';

export const PICTURED_DEAL = 1;

const dealt = deal(patience, numberedDeck(PICTURED_DEAL), { game: 'golf' });

export const SCENES = {
  table: {
    piles: [stock(dealt.stock.length, 2.3), waste(3.7, ...dealt.home), ...columnsOf(dealt.tableau)],
    marked: ['4D'],
    areas: [
      { from: 2.3, to: 2.3, y: 0 },
      { from: 3.7, to: 3.7, y: 0 },
      { from: 0, to: 6, y: 1 },
    ],
  },
  beforeFreeing: {
    piles: [column(0, 0, '3H', '9S', '8D'), waste(1.3, '7C')],
    moves: [{ card: '8D', to: 1, kind: 'legal' }],
  },
  afterFreeing: { piles: [column(0, 0, '3H', '9S'), waste(1.3, '8D')], marked: ['9S'] },
  queenOnKing: oneMove(column(0, 0, 'QH'), waste(1.3, 'KS'), 'legal'),
  aceOnKing: aceOnKing('illegal'),
  longestRun: {
    piles: [column(0, 0, 'KD', '2C', '8S'), waste(1.4, '7D'), column(2.8, 0, '4S', '5D', '6H')],
    moves: [
      { card: '8S', to: 1, kind: 'unwise' },
      { card: '6H', to: 1, kind: 'legal' },
    ],
  },
} as const satisfies Record<string, Scene>;

export const COVER: readonly Card[] = ['5D', '6S', '7H', '8C', '7D'];
