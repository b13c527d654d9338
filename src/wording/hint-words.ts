import type { CommonReason, Outlook } from '../advice/advice.ts';
import type { Sentences } from '../engine/words.ts';

/** One language's reasons. None gives a column's number, since the table shows none. */
export interface HintWords {
  readonly reasons: Sentences<CommonReason>;
  /** Said beside the reason where the player should know it. */
  readonly outlooks: Partial<Record<Outlook, string>>;
  readonly nothingHelps: string;
  /** Where the search gave up, so that a move may still help. */
  readonly nothingFound: string;
  readonly alreadyWon: string;
}
