import { ACE, type Card, KING, rankOf, suitOf } from '../../../cards/card.ts';
import type { Sentences } from '../../../engine/words.ts';
import { cardName, rankName, SUIT_NAMES, the } from '../../../wording/en/cards.ts';
import type { OwnReason, OwnRefusal } from '../codes.ts';

const theRank = (card: Card): string => `the ${rankName(rankOf(card))}`;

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
  'finishes-set': () => 'That finishes a suit from king to ace.',
  'towards-set': ({ card }) => `Then you can soon finish a suit of ${SUIT_NAMES[suitOf(card)]}.`,
  'turns-and-joins': ({ card }) =>
    `That both turns a card and makes a longer run in ${SUIT_NAMES[suitOf(card)]}.`,
  'leaves-one-hidden': () => 'That turns the last hidden card but one in its column.',
  'spends-column': () => 'It costs an empty column, but it turns a card.',
  'joins-suit': ({ card, next }) => `Then ${theRank(next)} and ${theRank(card)} can move together.`,
  'lengthens-run': ({ card, next }) =>
    `Then you have ${SUIT_NAMES[suitOf(card)]} in a run from ${theRank(card)} down to ${theRank(next)}.`,
  'finds-own-suit': ({ card }) => `The ${rankName(rankOf(card))} is better off on its own suit.`,
  'frees-twin': ({ card }) => `That frees the other ${rankName(rankOf(card))}.`,
  'offers-host': ({ card }) => `Then you can build on ${the(card)}.`,
  'tidies-up': () => 'That leaves the columns in better order.',
  'makes-room': () => 'That makes room for the moves that follow.',
  'fills-for-deal': () => 'Every column needs a card before you can deal.',
  'readies-for-deal': () => 'That gets the table ready for the next row.',
  'plans-turn': ({ moves }) => `The plan is to turn a card in ${moves} moves.`,
  'plans-set': ({ card, moves }) =>
    `The plan is to finish a suit of ${SUIT_NAMES[suitOf(card)]} in ${moves} moves.`,
  'deal-row': () => 'That gives you ten new cards to play with.',
};

export const whyStuck = 'No move can turn a card, deal a row or finish a suit.';
