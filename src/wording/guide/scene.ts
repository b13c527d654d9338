import type { Card } from '../../cards/card.ts';

/** A pile in a picture. One without cards is drawn as an empty place. */
export interface ScenePile {
  /** A column is spread downwards and a fan sideways. The others are squared up. A spot is part of a figure. */
  readonly kind: 'column' | 'fan' | 'stock' | 'waste' | 'foundation' | 'cell' | 'spot';
  /** In places from the left and rows from the top. Fractions are allowed. */
  readonly x: number;
  readonly y?: number;
  /** How many face-down cards lie under the others. */
  readonly hidden?: number;
  /** The face-up cards, from the bottom up. */
  readonly cards: readonly Card[];
}

/** An arrow from a card to a pile. An unwise move is a legal one that the text advises against. */
export interface SceneMove {
  readonly card: Card;
  /** An index into the scene's piles. */
  readonly to: number;
  readonly kind: 'legal' | 'unwise' | 'illegal';
}

/** A numbered bracket over the places `from` to `to` of a row. The figure's key explains the numbers. */
export interface SceneArea {
  readonly from: number;
  readonly to: number;
  readonly y: number;
}

/** Cards on a table, the same in every language. */
export interface Scene {
  /** A later pile is drawn over an earlier one. */
  readonly piles: readonly ScenePile[];
  readonly moves?: readonly SceneMove[];
  readonly marked?: readonly Card[];
  readonly areas?: readonly SceneArea[];
}
