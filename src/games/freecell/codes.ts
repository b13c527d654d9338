// FreeCell's own refusals and reasons. `wording` has a sentence for each.
import type { CommonReason } from '../../advice/advice.ts';
import type { Card } from '../../cards/card.ts';
import type { BuildingRefusal } from '../../engine/building.ts';
import type { CommonRefusal } from '../../engine/move.ts';

export type OwnRefusal =
  | { readonly code: 'cell-taken' }
  /** `cells` is how many the game has. It is left out in refusals from before that rule. */
  | { readonly code: 'no-free-cell'; readonly cells?: number }
  | { readonly code: 'no-such-cell'; readonly cells: number }
  | { readonly code: 'run-too-long'; readonly cards: number; readonly most: number };

export type Refusal = CommonRefusal | BuildingRefusal | OwnRefusal;

/** A written table whose long columns, counted from 1, are not the first ones. */
export interface LongColumns {
  readonly code: 'long-columns';
  readonly columns: readonly number[];
}

export type OwnReason =
  | { readonly code: 'frees-cell' }
  | { readonly code: 'digs-for' | 'bares-riser' | 'clears-way'; readonly card: Card }
  | { readonly code: 'frees-for'; readonly card: Card; readonly next: Card };

export type Reason = CommonReason | OwnReason;
