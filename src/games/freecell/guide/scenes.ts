import type { Card } from '../../../cards/card.ts';
import { cell, column, foundation, secondRow } from '../../../wording/guide/piles.ts';
import type { Scene, SceneMove } from '../../../wording/guide/scene.ts';
import { deal, numberedDeck } from '../position.ts';

const FOUR = [0, 1, 2, 3];
export const PICTURED_DEAL = 1;

function runOfThree(parked: readonly Card[], kind: SceneMove['kind']): Scene {
  return {
    piles: [
      { ...column(0.6, 0, '9H', '8S', '7D'), y: 0.8 },
      { ...column(2.4, 0, 'TC'), y: 0.8 },
      ...FOUR.map((x) => cell(x, ...parked.slice(x, x + 1))),
    ],
    moves: [{ card: '9H', to: 1, kind }],
  };
}

export const SCENES = {
  table: {
    piles: [
      ...FOUR.map((x) => cell(x)),
      ...FOUR.map((x) => foundation(4 + x)),
      ...deal(numberedDeck(PICTURED_DEAL), { game: 'freecell' }).columns.map((cards, x) =>
        secondRow(column(x, 0, ...cards)),
      ),
    ],
    areas: [
      { from: 0, to: 3, y: 0 },
      { from: 4, to: 7, y: 0 },
      { from: 0, to: 7, y: 1 },
    ],
  },
  twoCellsFree: runOfThree(['KS', '4D'], 'legal'),
  oneCellFree: runOfThree(['KS', '4D', 'QH'], 'illegal'),
  spareTheCell: {
    piles: [cell(0), column(1.3, 0, 'QC', 'AS', '8H'), column(2.6, 0, '3D', '9C')],
    moves: [
      { card: '8H', to: 0, kind: 'unwise' },
      { card: '8H', to: 2, kind: 'legal' },
    ],
  },
} as const satisfies Record<string, Scene>;

export const COVER: readonly Card[] = ['KH', 'AC', 'AD', 'AS', 'AH'];
