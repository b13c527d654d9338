import { ACE, KING, rankOf, suitOf } from '../../../cards/card.ts';
import type { Sentences } from '../../../engine/words.ts';
import { anyOfRank, cardName, subject, SUIT_NAMES } from '../../../wording/nb/cards.ts';
import type { OwnReason, OwnRefusal } from '../codes.ts';

export const problems: Sentences<OwnRefusal> = {
  'column-empty': () => 'Alle kolonnene må ha et kort før du kan dele ut en ny rad.',
  'only-columns': () => 'Kort kan bare legges i en kolonne. En ferdig rekke går ut av seg selv.',
  'card-not-there': ({ card }) => `${subject(card)} ligger ikke åpent der.`,
  'ambiguous-source': ({ card }) =>
    `Mer enn én ${cardName(card)} kan flyttes. Skriv kolonnen først, som i 5:${card}-3.`,
  'not-one-suit': ({ card }) =>
    `Kortene oppå ${cardName(card)} er ikke en sekvens i ${SUIT_NAMES[suitOf(card)]}, så de kan ikke flyttes samlet.`,
  'not-one-lower': ({ host }) =>
    rankOf(host) === ACE
      ? 'Ingenting er lavere enn et ess.'
      : `Kortet må være ett lavere. På ${cardName(host)} passer ${anyOfRank(rankOf(host) - 1)}.`,
  'needs-higher': ({ card }) =>
    `${subject(card)} passer ikke noe sted ennå. Kortet trenger ${rankOf(card) === KING ? '' : `${anyOfRank(rankOf(card) + 1)} eller `}en tom kolonne.`,
};

export const reasons: Sentences<OwnReason> = {
  'makes-room': () => 'Da blir det plass til de neste trekkene.',
  'joins-suit': ({ card, next }) =>
    `Da henger ${cardName(card)} og ${cardName(next)} sammen, og kan flyttes samlet.`,
  'finishes-set': () => 'Da er en hel rekke ferdig, fra konge til ess.',
  'tidies-up': () => 'Da blir det bedre orden i kolonnene.',
  'fills-for-deal': () => 'Alle kolonnene må ha et kort før du kan dele ut.',
  'deal-row': () => 'Ingen trekk på bordet gir mer nå.',
};

export const whyStuck = 'Ingen trekk kan snu et kort, dele ut en ny rad eller gjøre en rekke ferdig.';
