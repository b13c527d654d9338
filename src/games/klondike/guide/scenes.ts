import { type Card, RANKS } from '../../../cards/card.ts';
import { column, fan, foundation, oneMove, secondRow, stock } from '../../../wording/guide/piles.ts';
import type { Scene, ScenePile } from '../../../wording/guide/scene.ts';

const FIRST_FACES: readonly Card[] = ['8D', 'KC', '3H', 'JS', '6D', 'AS', '9C'];

function dealtRows(rows: number): ScenePile[] {
  return FIRST_FACES.map((card, x) => (x < rows ? column(x, x, card) : column(x, rows)));
}

const THREE_TURNED = fan(0, '9C', '4D', '7S');

export const SCENES = {
  ranks: { piles: [fan(0, ...RANKS.map((rank): Card => `${rank}H`))] },

  firstRow: { piles: dealtRows(1) },
  secondRow: { piles: dealtRows(2) },
  thirdRow: { piles: dealtRows(3) },
  lastRow: { piles: dealtRows(7) },

  table: {
    piles: [
      stock(17),
      fan(1, '4C'),
      foundation(3, 'AS'),
      foundation(4, '2H'),
      foundation(5),
      foundation(6),
      ...[
        column(0, 0, 'KC', 'QD', 'JS'),
        column(1, 0, '7H'),
        column(2, 2, '3D'),
        column(3, 2, 'QS'),
        column(4, 4, '6D', '5S'),
        column(5, 4, 'JH'),
        column(6, 6, '9C', '8D'),
      ].map(secondRow),
    ],
    areas: [
      { from: 0, to: 0, y: 0 },
      { from: 1, to: 1, y: 0 },
      { from: 3, to: 6, y: 0 },
      { from: 0, to: 6, y: 1 },
    ],
  },

  redOnBlack: oneMove(column(0, 0, '6H'), column(1.2, 0, '7S'), 'legal'),
  blackOnBlack: oneMove(column(0, 0, '6C'), column(1.2, 0, '7S'), 'illegal'),
  wholeRun: oneMove(column(0, 1, '9D', '8C', '7H'), column(1.2, 0, 'TS'), 'legal'),
  skippedRank: oneMove(column(0, 1, '8D', '7C', '6H'), column(1.2, 0, 'TS'), 'illegal'),
  kingToSpace: oneMove(column(0, 2, 'KH'), column(1.2, 0), 'legal'),
  queenToSpace: oneMove(column(0, 2, 'QS'), column(1.2, 0), 'illegal'),
  nextInSuit: oneMove(column(0, 0, '3H'), foundation(1.2, '2H'), 'legal'),
  otherSuit: oneMove(column(0, 0, '3D'), foundation(1.2, '2H'), 'illegal'),

  topOfThree: {
    piles: [THREE_TURNED, column(2, 0, '8H')],
    moves: [{ card: '7S', to: 1, kind: 'legal' }],
  },
  middleOfThree: {
    piles: [THREE_TURNED, column(2, 0, '5C')],
    moves: [{ card: '4D', to: 1, kind: 'illegal' }],
  },

  turnEarly: {
    piles: [stock(12), fan(1, '6D'), column(2.3, 0, '7S'), column(3.6, 3, '6H')],
    moves: [
      { card: '6D', to: 2, kind: 'unwise' },
      { card: '6H', to: 2, kind: 'legal' },
    ],
  },
  longestFirst: {
    piles: [column(0, 1, '9C'), column(1.3, 2, 'TH'), column(2.6, 5, '9S')],
    moves: [
      { card: '9C', to: 1, kind: 'unwise' },
      { card: '9S', to: 1, kind: 'legal' },
    ],
  },
  kingReady: {
    piles: [column(0, 0, '5D'), column(1.3, 1, '6C'), column(2.6, 4, 'KS')],
    moves: [{ card: '5D', to: 1, kind: 'legal' }],
    marked: ['KS'],
  },
  keepDown: {
    piles: [column(0, 3, '4S'), column(1.3, 0, '6C', '5H'), foundation(2.6, '4H')],
    moves: [
      { card: '5H', to: 2, kind: 'unwise' },
      { card: '4S', to: 1, kind: 'legal' },
    ],
  },
  stockAsItIs: {
    piles: [fan(0, '4C', '9H', '6S'), fan(2, 'JD', '2C', '8D'), fan(4, 'AS', '5H', 'QC')],
    marked: ['6S'],
  },
  stockShifted: {
    piles: [fan(0, '4C', '9H', 'JD'), fan(2, '2C', '8D', 'AS'), fan(4, '5H', 'QC')],
    marked: ['AS'],
  },
} as const satisfies Record<string, Scene>;

export const COVER: readonly Card[] = ['7C', 'JD', 'QS', 'KH', 'AS'];
