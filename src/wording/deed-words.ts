import type { Card } from '../cards/card.ts';

/** How a deed is told: "move the nine", "(to) move the nine" or "(you) moved the nine". */
export type Mood = 'order' | 'infinitive' | 'past';

/** One language's clauses in one mood. They are short, since the table shows the move too, and number no column. */
export interface DeedWords {
  name(card: Card): string;
  /** For a card that the sentence has just named. */
  nameAgain(card: Card): string;
  /** `until` is left out where the card that comes up has not been seen. */
  turn(times: number, until: Card | undefined): string;
  readonly turnOver: string;
  readonly dealRow: string;
  andThen(first: string, second: string): string;
  goHome(card: string): string;
  goOnto(card: string, host: string): string;
  goToEmptyColumn(card: string, isOnlyOne: boolean): string;
  takeDown(card: string, host: string | undefined): string;
  goToCell(card: string): string;
  goToWaste(card: string): string;
  remove(cards: readonly string[]): string;
}
