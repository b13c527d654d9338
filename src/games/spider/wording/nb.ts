import { ACE, KING, rankOf, suitOf } from '../../../cards/card.ts';
import type { Sentences } from '../../../engine/words.ts';
import { anyOfRank, cardName, subject, SUIT_NAMES, theRank } from '../../../wording/nb/cards.ts';
import type { OwnReason, OwnRefusal } from '../codes.ts';

export const problems: Sentences<OwnRefusal> = {
  'column-empty': () => 'Alle kolonnene må ha et kort før du kan dele ut en ny rad.',
  'only-columns': () => 'Kort kan bare legges i en kolonne. En ferdig rekke forsvinner av seg selv.',
  'card-not-there': ({ card }) => `${subject(card)} er ikke blant de åpne kortene der.`,
  'ambiguous-source': ({ card }) =>
    `Mer enn én ${cardName(card)} kan flyttes. Skriv kolonnen først, som i 5:${card}-3.`,
  'not-one-suit': ({ card }) =>
    `Kortene oppå ${cardName(card)} ligger ikke på rad i ${SUIT_NAMES[suitOf(card)]}, så de kan ikke flyttes samlet.`,
  'not-one-lower': ({ host }) =>
    rankOf(host) === ACE
      ? 'Du kan ikke legge noe på et ess.'
      : `Du må bygge nedover. På ${cardName(host)} passer bare ${anyOfRank(rankOf(host) - 1)}.`,
  'needs-higher': ({ card }) =>
    `${subject(card)} passer ikke noe sted ennå. Kortet trenger ${rankOf(card) === KING ? '' : `${anyOfRank(rankOf(card) + 1)} eller `}en tom kolonne.`,
};

export const reasons: Sentences<OwnReason> = {
  'finishes-set': () => 'Da er en hel rekke ferdig, fra konge til ess.',
  'towards-set': ({ card }) => `Da er du snart ferdig med en hel rekke i ${SUIT_NAMES[suitOf(card)]}.`,
  'turns-and-joins': ({ card }) =>
    `Da får du både snudd et kort og en lengre rekke i ${SUIT_NAMES[suitOf(card)]}.`,
  'leaves-one-hidden': () => 'Da får du snudd det nest siste skjulte kortet i den kolonnen.',
  'spends-column': () => 'Det koster en tom kolonne, men du får snudd et kort.',
  'joins-suit': ({ card, next }) => `Da kan ${theRank(next)} og ${theRank(card)} flyttes samlet.`,
  'lengthens-run': ({ card, next }) =>
    `Da har du ${SUIT_NAMES[suitOf(card)]} på rad fra ${theRank(card)} ned til ${theRank(next)}.`,
  'finds-own-suit': ({ card }) =>
    `Det er bedre at ${theRank(card)} ligger på ${SUIT_NAMES[suitOf(card)]}, for da kan kortene flyttes samlet.`,
  'frees-twin': ({ card }) => `Da kommer du til den andre ${theRank(card)}.`,
  'offers-host': ({ card }) => `Da har du ${anyOfRank(rankOf(card))} å bygge på.`,
  'tidies-up': () => 'Da blir det bedre orden i kolonnene.',
  'makes-room': () => 'Da blir det plass til de neste trekkene.',
  'fills-for-deal': () => 'Alle kolonnene må ha et kort før du kan dele ut.',
  'readies-for-deal': () => 'Det gjør bordet klart til neste rad.',
  'plans-turn': ({ moves }) => `Planen er å få snudd et kort om ${moves} trekk.`,
  'plans-set': ({ card, moves }) =>
    `Planen er å få ferdig en hel rekke i ${SUIT_NAMES[suitOf(card)]} om ${moves} trekk.`,
  'deal-row': () => 'Da får du ti nye kort å spille med.',
};

export const whyStuck = 'Du får verken snudd flere kort, delt ut en ny rad eller gjort en rekke ferdig.';
