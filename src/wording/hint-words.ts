import type { CommonReason, Prospect } from '../advice/advice.ts';
import type { Card } from '../cards/card.ts';
import type { Sentences } from '../engine/words.ts';

/** One language's hints. An instruction is short, since the table shows the move too. */
export interface HintWords {
  readonly reasons: Sentences<CommonReason>;
  /** Said beside the reason where the player should know it. */
  readonly prospects: Partial<Record<Prospect, string>>;
  readonly nothingHelps: string;
  readonly alreadyWon: string;
  /** `until` is left out where the card that comes up has not been seen. */
  turn(times: number, until: Card | undefined): string;
  goHome(card: Card): string;
  goToColumn(card: Card, host: Card | undefined, isTakenBack: boolean): string;
}
