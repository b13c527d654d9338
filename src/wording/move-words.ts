import type { Card } from '../cards/card.ts';
import type { Pile } from '../engine/pile.ts';
import type { drawKindOf, MoveParts } from './move-parts.ts';

/** One language's instructions for playing a line. */
export interface MoveWords {
  turn(times: number, showing: Card): string;
  readonly draws: Record<ReturnType<typeof drawKindOf>, string>;
  shows(cards: readonly Card[]): string;
  readonly setFinished: string;
  goHome(card: Card, from: Pile): string;
  goToCell(card: Card, from: Pile): string;
  goToWaste(card: Card): string;
  goToColumn(move: MoveParts, column: number): string;
  remove(cards: readonly Card[]): string;
}
