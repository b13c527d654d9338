import type { Prospect, Reason } from '../advice/advice.ts';
import type { Card } from '../cards/card.ts';

type ReasonWith<Code> = Reason extends infer Each
  ? Each extends { readonly code: infer Codes }
    ? Code extends Codes
      ? Each
      : never
    : never
  : never;

/** One language's hints. An instruction is short, since the table shows the move too. */
export interface HintWords {
  readonly reasons: { readonly [Code in Reason['code']]: (reason: ReasonWith<Code>) => string };
  /** Said beside the reason where the player should know it. */
  readonly prospects: Partial<Record<Prospect, string>>;
  readonly nothingHelps: string;
  readonly alreadyWon: string;
  /** `until` is left out where the card that comes up has not been seen. */
  turn(times: number, until: Card | undefined): string;
  goHome(card: Card): string;
  goToColumn(card: Card, host: Card | undefined, isTakenBack: boolean): string;
}
