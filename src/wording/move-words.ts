import type { Card } from '../cards/card.ts';

/** One language's instructions for playing a line. */
export interface MoveWords {
  turn(times: number, showing: Card): string;
  readonly turnStock: string;
  shows(cards: readonly Card[]): string;
  readonly turnWasteOver: string;
  /** `from` is a column's number or another pile. */
  goHome(card: Card, from: number | 'waste'): string;
  /** `host` is the card it goes on, if the column has one; `carried` counts the cards that lie on it. */
  goToColumn(move: {
    card: Card;
    carried: number;
    from: number | 'waste' | 'foundation';
    column: number;
    host: Card | undefined;
  }): string;
}
