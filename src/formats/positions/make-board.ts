import { KING, RANKS } from '../../cards/card.ts';
import type { Sketch } from '../../engine/layout.ts';
import { hasWaste, type Outline } from '../../engine/outline.ts';
import { spelt } from '../layout-word.ts';
import { rowLengthsOf } from './board-tableau.ts';

type Line = readonly string[];

/** In fc-solve's order. */
const FOUNDATION_SUITS = ['H', 'C', 'D', 'S'] as const;

export function makeBoard(sketch: Sketch, outline: Outline, isFresh: boolean): string {
  const lines = [
    ...(outline.stock > 0 ? [['Talon:', ...spelt(sketch.stock)]] : []),
    ...(isFresh ? firstWaste(sketch) : sidePiles(sketch, outline)),
    ...(rows(sketch, outline) ?? columns(sketch, outline, isFresh)),
  ];
  return lines.map((words) => words.join(' ')).join('\n');
}

/** PySolFC calls it a foundation. */
function firstWaste({ waste }: Sketch): Line[] {
  return waste.length > 0 ? [['Foundations:', ...spelt(waste)]] : [];
}

function sidePiles(sketch: Sketch, outline: Outline): Line[] {
  const { waste, foundations, pass, cells = [], removed = [] } = sketch;
  const tops = FOUNDATION_SUITS.map((suit) => `${suit}-${RANKS[foundations[suit] - 1] ?? 0}`);
  const kings = spelt(removed.filter((_, at) => at % KING === KING - 1));
  const inCells = Array.from({ length: outline.cells ?? 0 }, (_, at) => spelt(cells[at] ?? [])[0] ?? '-');
  return [
    hasWaste(outline) && ['Waste:', ...spelt(waste)],
    outline.home === 'foundations' && ['Foundations:', ...tops],
    outline.home === 'removed' &&
      (outline.removesSets ? ['Foundations:', ...kings] : ['Removed:', ...spelt(removed)]),
    inCells.length > 0 && ['Freecells:', ...inCells],
    pass > 1 && ['Pass:', String(pass)],
  ].filter((line) => line !== false);
}

function rows(sketch: Sketch, outline: Outline): Line[] | undefined {
  const spots = sketch.columns.map(({ faceDown, faceUp }) => spelt([...faceDown, ...faceUp])[0] ?? '--');
  return rowLengthsOf(outline)?.map((length, at) => [`Row ${at + 1}:`, ...spots.splice(0, length)]);
}

/** fc-solve, which plays the games with cells, takes a bare colon and no other label. */
function columns(sketch: Sketch, outline: Outline, isFresh: boolean): Line[] {
  return sketch.columns.map(({ faceDown, faceUp }, at) => [
    ...(isFresh ? [] : [outline.cells ? ':' : `Column ${at + 1}:`]),
    ...spelt(faceDown).map((name) => `<${name}>`),
    ...spelt(faceUp),
  ]);
}
