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
export const stock = (hidden: number): ScenePile => ({ kind: 'stock', x: 0, hidden, cards: [] });
export const secondRow = (pile: ScenePile): ScenePile => ({ ...pile, y: 1 });

export function oneMove(from: ScenePile, to: ScenePile, kind: SceneMove['kind']): Scene {
  return { piles: [from, to], moves: [{ card: from.cards[0]!, to: 1, kind }] };
}
