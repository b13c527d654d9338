import { ORDERED_DECK } from '../../cards/card.ts';
import type { Layout } from '../../engine/layout.ts';
import type { Outline } from '../../engine/outline.ts';
import { COLUMN_COUNT, type FreeCellPosition } from './position.ts';
import { cellCountOf, type FreeCellRules } from './rules.ts';

export function outline(rules: FreeCellRules): Outline {
  return {
    cards: ORDERED_DECK,
    tableau: Array.from({ length: COLUMN_COUNT }, () => ({ mostFaceDown: 0 })),
    stock: 0,
    passes: 1,
    cells: cellCountOf(rules),
    home: 'foundations',
  };
}

export function setUp({ columns, cells, foundations }: Layout, rules: FreeCellRules): FreeCellPosition {
  return {
    rules,
    columns: columns.map(({ faceUp }) => faceUp),
    cells: Array.from({ length: cellCountOf(rules) }, (_, at) => cells?.[at]?.[0] ?? null),
    foundations,
    score: 0,
  };
}
