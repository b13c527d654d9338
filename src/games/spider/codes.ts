// Spider's own refusals and reasons. `wording` has a sentence for each.
import type { CommonReason } from '../../advice/advice.ts';
import type { Card } from '../../cards/card.ts';
import type { CommonRefusal } from '../../engine/move.ts';

export type OwnRefusal =
  | { readonly code: 'column-empty' | 'only-columns' }
  | {
      readonly code: 'card-not-there' | 'ambiguous-source' | 'not-one-suit' | 'needs-higher';
      readonly card: Card;
    }
  | { readonly code: 'not-one-lower'; readonly host: Card };

export type Refusal = CommonRefusal | OwnRefusal;

/** A written stock of ten lines, which can be read in two ways. */
export interface UnclearStock {
  readonly code: 'stock-by-deal-or-column';
}

export type OwnReason =
  | {
      readonly code:
        | 'finishes-set'
        | 'deal-row'
        | 'fills-for-deal'
        | 'readies-for-deal'
        | 'tidies-up'
        | 'makes-room'
        | 'leaves-one-hidden'
        | 'spends-column';
    }
  | {
      readonly code: 'turns-and-joins' | 'finds-own-suit' | 'frees-twin' | 'offers-host' | 'towards-set';
      readonly card: Card;
    }
  | { readonly code: 'joins-suit' | 'lengthens-run'; readonly card: Card; readonly next: Card }
  // `moves` counts this one too.
  | { readonly code: 'plans-turn'; readonly moves: number }
  | { readonly code: 'plans-set'; readonly card: Card; readonly moves: number };

export type Reason = CommonReason | OwnReason;
