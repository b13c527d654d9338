// Pyramid's own refusals and reasons. `wording` has a sentence for each.
import type { CommonReason } from '../../advice/advice.ts';
import type { Card } from '../../cards/card.ts';
import type { CommonRefusal } from '../../engine/move.ts';

export interface OwnRefusal {
  readonly code: 'not-thirteen' | 'choose-partner';
  readonly card: Card;
}

export type Refusal = CommonRefusal | OwnRefusal;

export type OwnReason =
  | { readonly code: 'keeps-pairs' | 'king-alone' | 'clears-more' | 'clears-last' }
  | { readonly code: 'seeks-partner' | 'partner-covered' | 'no-partner'; readonly card: Card }
  | {
      readonly code:
        | 'opens-pair'
        | 'frees-two'
        | 'half-frees'
        | 'saves-for'
        | 'next-pass'
        | 'seeks-opener'
        | 'shares-partner'
        | 'either-partner';
      readonly card: Card;
      readonly next: Card;
    };

export type Reason = CommonReason | OwnReason;
