import { type Card, KING, rankOf } from '../../../cards/card.ts';
import type { Sentences } from '../../../engine/words.ts';
import { cardName, rankName } from '../../../wording/en/cards.ts';
import type { OwnReason, OwnRefusal } from '../codes.ts';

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
  'keeps-pairs': () => 'It leaves the cards that the rest of the pyramid needs.',
};

export const whyStuck = 'No move can remove any more cards.';
