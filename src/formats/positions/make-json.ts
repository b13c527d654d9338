import { cardsOnFoundations, type Known, type Sketch } from '../../engine/layout.ts';
import type { Outline } from '../../engine/outline.ts';
import { spelt } from '../layout-word.ts';
import { jsonKeysOf } from './read-json.ts';

const faceUp = (cards: readonly Known[]): string[] => spelt(cards).map((name) => name.replace('T', '10'));
const faceDown = (cards: readonly Known[]): string[] =>
  faceUp(cards).map((name) => name.replace(/.$/u, (suit) => suit.toLowerCase()));

/** A fresh deal has no keys for the piles that are empty in it. */
export function makeJson(sketch: Sketch, outline: Outline, isFresh: boolean): string {
  const { columns, stock, cells = [], removed = [] } = sketch;
  const waste = faceUp(sketch.waste);
  const hole = outline.home === 'waste' ? waste.pop() : undefined;
  const piles = {
    'tableau piles': columns.map((column) => [...faceDown(column.faceDown), ...faceUp(column.faceUp)]),
    stock: faceUp(stock.toReversed()),
    waste,
    hole,
    cells: Array.from({ length: outline.cells ?? 0 }, (_, at) => faceUp(cells[at] ?? [])),
    foundations: faceUp([...cardsOnFoundations(sketch), ...removed]),
  };
  const keys = jsonKeysOf(outline).filter((key) => !isFresh || [piles[key]].flat(2).length > 0);
  return JSON.stringify(piles, keys).replaceAll(/[,:]/gu, '$& ');
}
