// Shorthand for writing scenes.
import type { Card } from '../../cards/card.ts';
import type { Scene, SceneMove, ScenePile } from './scene.ts';

export const column = (x: number, hidden: number, ...cards: Card[]): ScenePile => ({
  kind: 'column',
  x,
  hidden,
  cards,
});
export const fan = (x: number, ...cards: Card[]): ScenePile => ({ kind: 'fan', x, cards });
export const foundation = (x: number, ...cards: Card[]): ScenePile => ({ kind: 'foundation', x, cards });
export const cell = (x: number, ...cards: Card[]): ScenePile => ({ kind: 'cell', x, cards });
export const waste = (x: number, ...cards: Card[]): ScenePile => ({ kind: 'waste', x, cards });
export const stock = (hidden: number, x = 0): ScenePile => ({ kind: 'stock', x, hidden, cards: [] });
export const secondRow = (pile: ScenePile): ScenePile => ({ ...pile, y: 1 });

/** The columns of a position, side by side under the top row. */
export function columnsOf(tableau: readonly Record<'faceDown' | 'faceUp', readonly Card[]>[]): ScenePile[] {
  return tableau.map(({ faceDown, faceUp }, x) => secondRow(column(x, faceDown.length, ...faceUp)));
}

export function oneMove(from: ScenePile, to: ScenePile, kind: SceneMove['kind']): Scene {
  return { piles: [from, to], moves: [{ card: from.cards[0]!, to: 1, kind }] };
}
