import { KING, ORDERED_DECK, rankOf } from '../../cards/card.ts';
import { type Known, type Layout, looseCards, type Sketch } from '../../engine/layout.ts';
import type { Outline } from '../../engine/outline.ts';
import type { LayoutProblem } from '../../engine/position-problem.ts';
import { numberInRow, type PyramidPosition, rowOf, ROWS, SPOTS } from './position.ts';
import type { PyramidRules } from './rules.ts';

export function outline({ passes }: PyramidRules): Outline {
  return {
    cards: ORDERED_DECK,
    tableau: Array.from({ length: SPOTS }, (_, spot) => {
      const row = rowOf(spot);
      const coveredBy = row < ROWS ? [spot + row, spot + row + 1] : [];
      return { mostFaceDown: 0, spot: { row, number: numberInRow(spot), coveredBy } };
    }),
    stock: ORDERED_DECK.length - SPOTS,
    passes,
    home: 'removed',
    ownProblem,
  };
}

function ownProblem(sketch: Sketch): LayoutProblem | undefined {
  return unpairedIn(sketch.removed ?? []) ?? unpairedIn(looseCards({ ...sketch, removed: [] }));
}

/** Cards leave in pairs. So among those that have left, and among the rest, each that lacks its partner needs an unknown one. */
function unpairedIn(cards: readonly Known[]): LayoutProblem | undefined {
  const countOf = (rank: number): number => cards.filter((card) => card && rankOf(card) === rank).length;
  const spare = Array.from({ length: KING >> 1 }, (_, at) =>
    Math.abs(countOf(at + 1) - countOf(KING - at - 1)),
  );
  if (spare.reduce((sum, count) => sum + count) <= cards.filter((card) => card === null).length)
    return undefined;
  return { code: 'unpaired', rank: spare.findIndex((count) => count > 0) + 1 };
}

export function setUp(
  { columns, stock, waste, removed = [], pass }: Layout,
  rules: PyramidRules,
): PyramidPosition {
  const pyramid = columns.map(({ faceUp }) => faceUp[0] ?? null);
  return { rules, pyramid, stock, waste, removed, pass, score: 0 };
}
