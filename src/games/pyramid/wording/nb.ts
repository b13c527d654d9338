import { type Card, KING, rankOf } from '../../../cards/card.ts';
import type { Sentences } from '../../../engine/words.ts';
import { anyOfRank, subject } from '../../../wording/nb/cards.ts';
import type { OwnReason, OwnRefusal } from '../codes.ts';

function partnerOf(card: Card): string {
  return `${subject(card)} ${rankOf(card) === KING ? 'tas bort alene' : `trenger ${anyOfRank(KING - rankOf(card))}`}.`;
}

export const problems: Sentences<OwnRefusal> = {
  'not-thirteen': ({ card }) => `Et par må bli 13 til sammen. ${partnerOf(card)}`,
  'choose-partner': ({ card }) => `Velg et kort til. ${partnerOf(card)}`,
};

export const reasons: Sentences<OwnReason> = {
  'king-alone': () => 'En konge er tretten alene.',
  'clears-more': () => 'Da blir to kort til borte fra bordet.',
  'keeps-pairs': () => 'Da sparer du kortene som resten av pyramiden trenger.',
};

export const whyStuck = 'Ingen trekk kan ta bort flere kort.';
