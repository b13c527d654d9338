import { type Card, KING, rankOf } from '../../../cards/card.ts';
import type { Sentences } from '../../../engine/words.ts';
import { anyOfRank, cardName, subject } from '../../../wording/nb/cards.ts';
import type { OwnReason, OwnRefusal } from '../codes.ts';

function anyPartner(card: Card): string {
  return anyOfRank(KING - rankOf(card));
}

function partnerOf(card: Card): string {
  return `${subject(card)} ${rankOf(card) === KING ? 'tas bort alene' : `trenger ${anyPartner(card)}`}.`;
}

export const problems: Sentences<OwnRefusal> = {
  'not-thirteen': ({ card }) => `Et par må bli 13 til sammen. ${partnerOf(card)}`,
  'choose-partner': ({ card }) => `Velg et kort til. ${partnerOf(card)}`,
};

export const reasons: Sentences<OwnReason> = {
  'king-alone': () => 'Kongen er 13 alene.',
  'clears-more': () => 'Da er du kvitt to kort til.',
  'clears-last': () => 'Da går kabalen opp.',
  'opens-pair': ({ card, next }) => `Da kommer du til ${cardName(card)}, som passer med ${cardName(next)}.`,
  'frees-two': ({ card, next }) => `Da kommer du til både ${cardName(card)} og ${cardName(next)}.`,
  'half-frees': ({ card, next }) => `Da er det bare ${cardName(next)} som ligger oppå ${cardName(card)}.`,
  'keeps-pairs': () => 'Du kan ta et par nå, men det kan lønne seg å la det ligge.',
  'saves-for': ({ card, next }) =>
    `Ikke bruk ${cardName(card)} ennå, for ${cardName(next)} trenger også ${anyPartner(next)}.`,
  'next-pass': ({ card, next }) => `I neste gjennomgang kan du ta ${cardName(card)} med ${cardName(next)}.`,
  'seeks-partner': ({ card }) => `Kanskje det kommer ${anyPartner(card)} til ${cardName(card)}.`,
  'seeks-opener': ({ card, next }) =>
    `Kommer det ${anyPartner(card)}, kan du ta ${cardName(card)} og få fram ${cardName(next)}.`,
  'shares-partner': ({ card, next }) =>
    `Både ${cardName(card)} og ${cardName(next)} venter på ${anyPartner(card)}.`,
  'either-partner': ({ card, next }) =>
    `${subject(card)} venter på ${cardName(next)} eller ${anyPartner(card)} fra bunken.`,
  'partner-covered': ({ card }) => `${subject(card)} må vente til ${anyPartner(card)} ligger fritt.`,
  'no-partner': ({ card }) => `Ingen kort i pyramiden passer med ${cardName(card)}.`,
};

export const whyStuck = 'Du får ikke tatt bort flere kort, uansett hvor mye du snur.';
