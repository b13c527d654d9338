import type { Card } from '../../../cards/card.ts';
import { numberedDeck } from '../../../cards/shuffle.ts';
import { deal } from '../../../kit/play.ts';
import { column, columnsOf, foundation, oneMove } from '../../../wording/guide/piles.ts';
import type { Scene } from '../../../wording/guide/scene.ts';
import { patience } from '../patience.ts';

export const PICTURED_DEAL = 1;

const dealt = deal(patience, numberedDeck(PICTURED_DEAL), { game: 'yukon' });

export const SCENES = {
  table: {
    piles: [...[1.5, 2.5, 3.5, 4.5].map((x) => foundation(x)), ...columnsOf(dealt.tableau)],
    marked: ['4H'],
    areas: [
      { from: 1.5, to: 4.5, y: 0 },
      { from: 0, to: 6, y: 1 },
    ],
  },
  beforeCarrying: oneMove(column(0, 2, '8H', '3C', 'QD'), column(1.3, 1, '9S'), 'legal'),
  afterCarrying: { piles: [column(0, 1, '5C'), column(1.3, 1, '9S', '8H', '3C', 'QD')], marked: ['5C'] },
  kingToSpace: oneMove(column(0, 2, 'KS', '4D'), column(1.2, 0), 'legal'),
  queenToSpace: oneMove(column(0, 2, 'QS', '4D'), column(1.2, 0), 'illegal'),
  deepestFirst: {
    piles: [column(0, 1, '8D', 'JC'), column(1.3, 2, '9S'), column(2.6, 5, '8H', '2S')],
    moves: [
      { card: '8D', to: 1, kind: 'unwise' },
      { card: '8H', to: 1, kind: 'legal' },
    ],
  },
} as const satisfies Record<string, Scene>;

export const COVER: readonly Card[] = ['9S', '8H', '3C', 'QD', 'KS'];
