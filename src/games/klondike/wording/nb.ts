import { isRed, rankOf } from '../../../cards/card.ts';
import type { Sentences } from '../../../engine/words.ts';
import { cardName, kindName } from '../../../wording/nb/cards.ts';
import { clipped } from '../../../wording/text.ts';
import type { OwnCause, OwnLayoutProblem, OwnReason, OwnRefusal, TooManyLeft } from '../codes.ts';

export const layoutProblems: Sentences<OwnLayoutProblem> = {
  'not-a-position': ({ text }) => `«${clipped(text)}» er ikke en stilling.`,
  'column-count': ({ count }) => `Det skal være 7 kolonner, ikke ${count}.`,
  'too-many-face-down': ({ column, count }) =>
    `Kolonne ${column} har ${count} skjulte kort. Den kan ikke ha flere enn 6.`,
  'top-face-down': ({ column }) => `Det øverste kortet i kolonne ${column} er ikke snudd.`,
  'broken-run': ({ column, card, host }) => `${card} kan ikke ligge åpent på ${host} i kolonne ${column}.`,
};

export const problems: Sentences<OwnRefusal | OwnLayoutProblem | TooManyLeft> = {
  'take-back-off': () => 'I denne kabalen kan du ikke hente kort ned fra grunnbunkene.',
  'not-a-target': () => 'Der kan du ikke legge kort. Prøv en kolonne eller en grunnbunke.',
  'needs-king': () => 'Bare en konge kan ligge i en tom kolonne.',
  ...layoutProblems,
  'too-many-left': ({ count }) =>
    `Det blir ${count} kort til trekkbunken og avleggsbunken, som har plass til 24. Sjekk hvor mange som er skjult i hver kolonne.`,
};

export const reasons: Sentences<OwnReason> = {
  'look-through': () => 'Se gjennom hele trekkbunken først, så vet du hva som ligger der.',
  'leave-card': ({ card }) =>
    `Du kan spille ${cardName(card)}, men sjansene ser bedre ut om du lar kortet ligge.`,
  'keep-down': ({ card }) =>
    `Vent med å legge opp ${cardName(card)}, så ${kindName(rankOf(card) - 1, !isRed(card))} har et sted å ligge.`,
  'turns-longest': () => 'Da snur du et kort i kolonnen som har flest skjulte kort.',
  'no-king-ready': ({ column }) => `Ikke tøm kolonne ${column}: ingen konge står klar.`,
  'takes-king': ({ card }) => `Da blir en kolonne ledig for ${cardName(card)}.`,
  'shifts-stock': ({ card }) => `Da forskyver trekkbunken seg, så ${cardName(card)} kommer fram.`,
  'from-stock': ({ card }) => `Da får du ${cardName(card)} ut av bunken og ned på bordet.`,
  'leave-for': ({ card, next }) => `La ${cardName(card)} ligge, ellers kommer ikke ${cardName(next)} fram.`,
};

export const causes: Record<OwnCause, string> = {
  'turn-early': 'Snu skjulte kort tidlig.',
  'longest-first': 'Ta de lengste kolonnene først.',
  'king-ready': 'Ikke tøm en kolonne uten at en konge står klar.',
  'keep-down': 'Ikke legg opp et kort du kan trenge å bygge på.',
  'use-stock': 'Bruk trekkbunken med omtanke. Du bør ikke ta alle kort som passer.',
  'low-from-waste':
    'Tenk deg om før du legger opp et ess eller en toer fra avleggsbunken. Da forskyver trekkbunken seg.',
  'king-without-plan': 'Ha en plan for kongen før den får den tomme kolonnen.',
  'passed-card': 'Merk deg hva som ligger i trekkbunken. Du snudde forbi et kort du trengte.',
};

export const whyStuck = 'Ingen trekk kan snu et nytt kort eller få flere kort opp.';
