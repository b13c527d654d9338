import { type Card, RANKS } from '../../../cards/card.ts';
import { column, fan, foundation, oneMove, secondRow, stock } from '../../../wording/guide/piles.ts';
import type { Scene } from '../../../wording/guide/scene.ts';

const FIRST_FACES: readonly Card[] = ['9S', '4H', 'KS', '7H', '2S', '8S', 'QH', '5S', 'AH', '6H'];
/** Closer than in the other pictures, so that ten cards can be read on a phone. */
const COLUMN_STEP = 0.93;
const LAST_PLACE = 9 * COLUMN_STEP;

export const SCENES = {
  table: {
    piles: [
      stock(50),
      foundation(LAST_PLACE),
      ...FIRST_FACES.map((card, index) => secondRow(column(index * COLUMN_STEP, index < 4 ? 5 : 4, card))),
    ],
    areas: [
      { from: 0, to: 0, y: 0 },
      { from: LAST_PLACE, to: LAST_PLACE, y: 0 },
      { from: 0, to: LAST_PLACE, y: 1 },
    ],
  },
  oneSuitRun: oneMove(column(0, 1, '7S', '6S', '5S'), column(1.2, 0, '8H'), 'legal'),
  mixedRun: oneMove(column(0, 1, '7S', '6H', '5S'), column(1.2, 0, '8H'), 'illegal'),
  finishedSuit: { piles: [fan(0, ...RANKS.toReversed().map((rank): Card => `${rank}S`))] },
  ownSuitFirst: {
    piles: [column(0, 2, '7S'), column(1.3, 3, '6H'), column(2.6, 1, '8H', '7H')],
    moves: [
      { card: '6H', to: 0, kind: 'unwise' },
      { card: '6H', to: 2, kind: 'legal' },
    ],
  },
} as const satisfies Record<string, Scene>;

export const COVER: readonly Card[] = ['KS', 'QS', 'JS', 'TS', '9S'];
