import { ACE, KING, rankOf } from '../../../cards/card.ts';
import type { Sentences } from '../../../engine/words.ts';
import { cardName, rankName, the } from '../../../wording/en/cards.ts';
import type { OwnReason, OwnRefusal } from '../codes.ts';

export const problems: Sentences<OwnRefusal> = {
  'column-empty': () => 'Every column needs a card before you can deal a new row.',
  'only-columns': () => 'Cards can only go on a column. A finished suit leaves by itself.',
  'card-not-there': ({ card }) => `The ${cardName(card)} does not lie face up there.`,
  'ambiguous-source': ({ card }) =>
    `More than one ${cardName(card)} can move. Put its column first, as in 5:${card}-3.`,
  'not-one-suit': ({ card }) =>
    `The cards on the ${cardName(card)} are not one run in its suit, so they cannot move together.`,
  'not-one-lower': ({ host }) =>
    rankOf(host) === ACE
      ? 'Nothing is lower than an ace.'
      : `Cards go down one at a time. The ${cardName(host)} needs any ${rankName(rankOf(host) - 1)}.`,
  'needs-higher': ({ card }) =>
    `The ${cardName(card)} has nowhere to go yet. It needs ${rankOf(card) === KING ? '' : `any ${rankName(rankOf(card) + 1)}, or `}an empty column.`,
};

export const reasons: Sentences<OwnReason> = {
  'makes-room': () => 'It makes room for the moves that follow.',
  'joins-suit': ({ card, next }) => `Then ${the(card)} and ${the(next)} move together, in one suit.`,
  'finishes-set': () => 'It finishes a suit from king to ace.',
  'tidies-up': () => 'It leaves the columns in better order.',
  'fills-for-deal': () => 'Every column needs a card before you can deal.',
  'deal-row': () => 'No move on the table gains more now.',
};

export const whyStuck = 'No move can turn a card, deal a row or finish a suit.';
