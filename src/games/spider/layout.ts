import { type Card, cardOf, suitOf } from '../../cards/card.ts';
import { type Layout, looseCards, type Sketch, withCards } from '../../engine/layout.ts';
import type { Outline } from '../../engine/outline.ts';
import type { LayoutProblem } from '../../engine/position-problem.ts';
import { keysOf } from '../../engine/stand-ins.ts';
import { firstScore, type Piece, runStart, SET_SIZE, type SpiderPosition } from './position.ts';
import { COLUMN_COUNT, spiderCards, type SpiderRules } from './rules.ts';

const [MOST_FACE_DOWN, ROWS_IN_STOCK] = [5, 5];

export function outline(rules: SpiderRules): Outline {
  return {
    cards: spiderCards(rules),
    tableau: Array.from({ length: COLUMN_COUNT }, () => ({ mostFaceDown: MOST_FACE_DOWN })),
    stock: ROWS_IN_STOCK * COLUMN_COUNT,
    dealsRows: true,
    passes: 1,
    home: 'removed',
    removesSets: true,
    ownProblem,
  };
}

function ownProblem({ columns, removed = [] }: Sketch): LayoutProblem | undefined {
  const areSets = removed.every((card, at) => {
    const ace = removed[at - (at % SET_SIZE)];
    return ace && card === cardOf((at % SET_SIZE) + 1, suitOf(ace));
  });
  if (!areSets || removed.length % SET_SIZE !== 0) return { code: 'broken-sets' };
  const at = columns.findIndex(({ faceUp }) => {
    const last = faceUp.slice(-SET_SIZE).filter((card): card is Card => card !== null);
    return last.length === SET_SIZE && runStart(last) === 0;
  });
  return at < 0 ? undefined : { code: 'set-in-column', column: at + 1 };
}

export function setUp(layout: Layout, rules: SpiderRules): SpiderPosition {
  const pieces = keysOf(looseCards(layout), spiderCards(rules)) as Piece[];
  const { columns, stock, removed = [] } = withCards(layout, pieces);
  return { rules, columns, stock, finished: removed, score: firstScore(rules) };
}
