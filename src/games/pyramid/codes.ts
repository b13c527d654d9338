// Pyramid's own refusals and reasons. `wording` has a sentence for each.
import type { CommonReason } from '../../advice/advice.ts';
import type { Card } from '../../cards/card.ts';
import type { CommonRefusal } from '../../engine/move.ts';

export interface OwnRefusal {
  readonly code: 'not-thirteen' | 'choose-partner';
  readonly card: Card;
}

export type Refusal = CommonRefusal | OwnRefusal;

export interface OwnReason {
  readonly code: 'keeps-pairs' | 'king-alone' | 'clears-more';
}

export type Reason = CommonReason | OwnReason;
