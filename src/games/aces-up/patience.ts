import { ACE, type Card, KING, rankOf, suitOf } from '../../cards/card.ts';
import { type Patience, row } from '../../kit/patience.ts';

export type OwnRefusal =
  { readonly code: 'ace-stays' | 'only-to-empty' } | { readonly code: 'none-higher'; readonly card: Card };

const PILES = 4;

const heightOf = (card: Card): number => (rankOf(card) === ACE ? KING + 1 : rankOf(card));

export const outranks = (other: Card, card: Card): boolean =>
  suitOf(other) === suitOf(card) && heightOf(other) > heightOf(card);

export const patience: Patience<OwnRefusal> = {
  dealing: row(0, PILES),
  building: { carries: false, whyNotOn: (_card, host) => host && { code: 'only-to-empty' } },
  home: {
    kind: 'discard',
    allows: (card, other) => outranks(other, card),
    refusal: (card) => (rankOf(card) === ACE ? { code: 'ace-stays' } : { code: 'none-higher', card }),
  },
  cardsLeftInWin: 4,
};
