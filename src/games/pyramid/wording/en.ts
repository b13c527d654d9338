import { type Card, KING, rankOf } from '../../../cards/card.ts';
import type { Sentences } from '../../../engine/words.ts';
import { anyOfRank, cardName, rankName, the } from '../../../wording/en/cards.ts';
import type { OwnReason, OwnRefusal } from '../codes.ts';

function anyPartner(card: Card): string {
  return anyOfRank(KING - rankOf(card));
}

function partnerOf(card: Card): string {
  return `The ${cardName(card)} ${rankOf(card) === KING ? 'goes alone' : `needs any ${rankName(KING - rankOf(card))}`}.`;
}

export const problems: Sentences<OwnRefusal> = {
  'not-thirteen': ({ card }) => `A pair must add up to 13. ${partnerOf(card)}`,
  'choose-partner': ({ card }) => `Now choose its partner. ${partnerOf(card)}`,
};

export const reasons: Sentences<OwnReason> = {
  'king-alone': () => 'A king is thirteen by itself.',
  'clears-more': () => 'It takes two more cards off the table.',
  'clears-last': () => 'That wins the game.',
  'opens-pair': ({ card, next }) => `That frees ${the(card)}, which pairs with ${the(next)}.`,
  'frees-two': ({ card, next }) => `That frees both ${the(card)} and ${the(next)}.`,
  'half-frees': ({ card, next }) => `Then only ${the(next)} lies on ${the(card)}.`,
  'keeps-pairs': () => 'You could take a pair now, but it may pay to leave it.',
  'saves-for': ({ card, next }) =>
    `Do not use ${the(card)} yet, as ${the(next)} needs ${anyPartner(next)} too.`,
  'next-pass': ({ card, next }) => `On the next pass you can take ${the(card)} with ${the(next)}.`,
  'seeks-partner': ({ card }) => `You may turn up ${anyPartner(card)} for ${the(card)}.`,
  'seeks-opener': ({ card, next }) =>
    `If ${anyPartner(card)} comes, you can take ${the(card)} and free ${the(next)}.`,
  'shares-partner': ({ card, next }) =>
    `Both ${the(card)} and ${the(next)} are waiting for ${anyPartner(card)}.`,
  'either-partner': ({ card, next }) =>
    `The ${cardName(card)} is waiting for ${the(next)}, or ${anyPartner(card)} from the stock.`,
  'partner-covered': ({ card }) => `The ${cardName(card)} must wait until ${anyPartner(card)} is free.`,
  'no-partner': ({ card }) => `No card in the pyramid pairs with ${the(card)}.`,
};

export const whyStuck = 'No move can remove any more cards.';
