// The refusals and reasons that the kit's games share. `wording` has a sentence for each.
import type { CommonReason } from '../advice/advice.ts';
import type { Card } from '../cards/card.ts';
import type { BuildingRefusal } from '../engine/building.ts';
import type { CommonRefusal } from '../engine/move.ts';

export type OwnRefusal =
  | { readonly code: 'only-to-waste' | 'no-rows-left' | 'king-and-ace' | 'not-onto-stock' | 'stays-on-waste' }
  | { readonly code: 'discard-first'; readonly card: Card }
  /** `wanted` are the ranks that would fit on `top`. */
  | { readonly code: 'not-a-neighbour'; readonly top: Card; readonly wanted: readonly number[] };

export type KitRefusal = CommonRefusal | BuildingRefusal | OwnRefusal;

export type OwnReason =
  | {
      readonly code:
        | 'wins-game'
        | 'clears-peak'
        | 'clears-column'
        | 'digs-deepest'
        | 'rest-goes-up'
        | 'turns-one'
        | 'turns-two'
        | 'last-turn'
        | 'keeps-space'
        | 'last-row'
        | 'none-can-go';
    }
  | {
      readonly code:
        'starts-run' | 'turns-in-run' | 'few-turns-left' | 'run-goes-on' | 'run-reaches' | 'leaves-cards';
      readonly cards: number;
    }
  | {
      readonly code:
        | 'leads-to'
        | 'frees-next'
        | 'frees-riser'
        | 'one-cover-left'
        | 'saves-card'
        | 'leaves-card'
        | 'nothing-fits';
      readonly card: Card;
    }
  | { readonly code: 'few-rows-left'; readonly rows: number }
  | { readonly code: 'hopes-for-run'; readonly rank: number; readonly cards: number }
  | { readonly code: 'hopes-to-turn'; readonly rank: number; readonly card: Card };

export type KitReason = CommonReason | OwnReason;
