import { type Card, isRed, rankOf } from '../../../cards/card.ts';
import type { Sentences } from '../../../engine/words.ts';
import { cardName, kindName, subject } from '../../../wording/nb/cards.ts';
import type { OwnCause, OwnReason, OwnRefusal } from '../codes.ts';

export const problems: Sentences<OwnRefusal> = {
  'take-back-off': () => 'I denne kabalen kan du ikke hente kort ned fra grunnbunkene.',
  'not-a-target': () => 'Der kan du ikke legge kort. Prøv en kolonne eller en grunnbunke.',
};

const guestOf = (card: Card): string => kindName(rankOf(card) - 1, !isRed(card));
const hostOf = (card: Card): string => kindName(rankOf(card) + 1, !isRed(card));

export const reasons: Sentences<OwnReason> = {
  'look-through': () => 'Da vet du hva som ligger der, før du bestemmer deg.',
  'nothing-turns': () => 'Ingen av trekkene på bordet snur et kort.',
  'hopes-for-ace': () => 'Kanskje det kommer et ess.',
  'hopes-for-host': ({ card }) => `Kommer det ${hostOf(card)}, får du flyttet ${cardName(card)}.`,
  'look-first': ({ card }) => `Vent med ${cardName(card)} til du har sett mer av bunken.`,
  'leave-card': ({ card }) => `${subject(card)} passer, men det er nok lurt å vente.`,
  'comes-again': ({ card }) => `${subject(card)} kommer igjen, så se mer av bunken før du velger.`,
  'no-help-yet': ({ card }) => `${subject(card)} passer, men hjelper deg ikke med å snu noe ennå.`,
  'king-can-wait': ({ card }) =>
    `Vent med ${cardName(card)}, for det kan komme en konge du har mer bruk for.`,
  'would-shift': ({ card }) => `Vent med ${cardName(card)}, ellers forskyver du kortene som kommer etter.`,
  'keep-down': ({ card }) =>
    `Vent med å legge opp ${cardName(card)}, for ${guestOf(card)} kan trenge plassen.`,
  'turns-longest': () => 'Da får du snudd et kort i kolonnen med flest skjulte kort.',
  'no-king-ready': ({ card }) =>
    `La ${cardName(card)} ligge, for uten en konge har du ikke bruk for en tom kolonne.`,
  'takes-king': ({ card }) => `Da blir en kolonne ledig for ${cardName(card)}.`,
  'shifts-stock': ({ card }) => `Da får du tak i ${cardName(card)} når du snur videre.`,
  'gives-place': ({ card }) => `Da har du et sted å legge ${guestOf(card)}.`,
  'from-stock': () => 'Da blir det ett kort mindre i bunken.',
  'leave-for': ({ card, next }) => `La ${cardName(card)} ligge, ellers kommer du ikke til ${cardName(next)}.`,
};

export const causes: Record<OwnCause, string> = {
  'turn-early': 'Snu skjulte kort tidlig.',
  'longest-first': 'Ta de lengste kolonnene først.',
  'king-ready': 'Ikke tøm en kolonne uten at en konge står klar.',
  'keep-down': 'Ikke legg opp et kort du kan trenge å bygge på.',
  'use-stock': 'Bruk trekkbunken med omtanke. Et kort kan passe uten å hjelpe deg.',
  'low-from-waste':
    'Tenk deg om før du legger opp et ess eller en toer fra avleggsbunken. Da forskyver trekkbunken seg.',
  'king-without-plan': 'Ha en plan for kongen før den får den tomme kolonnen.',
  'passed-card': 'Ikke snu forbi et kort du har bruk for.',
};

export const whyStuck = 'Ingen trekk kan snu et nytt kort eller få flere kort opp.';
