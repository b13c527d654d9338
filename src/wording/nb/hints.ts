import { isRed, rankOf } from '../../cards/card.ts';
import type { HintWords } from '../hint-words.ts';
import { cardName as name, kindName } from './cards.ts';

export const hintWords: HintWords = {
  reasons: {
    'look-through': () => 'Se gjennom hele trekkbunken først, så vet du hva som ligger der.',
    'turn-on': () => 'Da får du se noe nytt.',
    'towards-win': () => 'Det er neste trekk i en løsning.',
    'towards-home': () => 'Det hjelper deg å få flere kort opp.',
    'towards-turning': () => 'Det er et steg mot å snu et nytt kort.',
    'safe-home': ({ card }) => `Du trenger ikke å bygge på ${name(card)}.`,
    'brings-home': ({ card }) => `Med ${name(card)} har du ett kort til oppe.`,
    'leave-card': ({ card }) =>
      `Du kan spille ${name(card)}, men sjansene ser bedre ut om du lar kortet ligge.`,
    'keep-down': ({ card }) =>
      `Vent med å legge opp ${name(card)}, så ${kindName(rankOf(card) - 1, !isRed(card))} har et sted å ligge.`,
    'turns-card': ({ column }) => `Da snur du et skjult kort i kolonne ${column}.`,
    'turns-longest': () => 'Da snur du et kort i kolonnen som har flest skjulte kort.',
    'turns-last': ({ column }) => `Da snur du det siste skjulte kortet i kolonne ${column}.`,
    'no-king-ready': ({ column }) => `Ikke tøm kolonne ${column}: ingen konge står klar.`,
    'takes-king': ({ card }) => `Da blir en kolonne ledig for ${name(card)}.`,
    'frees-card': ({ card }) => `Da frigjør du ${name(card)}.`,
    'shifts-stock': ({ card }) => `Da forskyver trekkbunken seg, så ${name(card)} kommer fram.`,
    'from-stock': ({ card }) => `Da får du ${name(card)} ut av bunken og ned på bordet.`,
    'makes-host': ({ card, next }) => `Da kan ${name(next)} legges på ${name(card)}.`,
    'lets-follow': ({ card, next }) => `Da kan ${name(next)} gå opp etter ${name(card)}.`,
    'leave-for': ({ card, next }) => `La ${name(card)} ligge, ellers kommer ikke ${name(next)} fram.`,
    'frees-cell': () => 'Da får du tilbake en friplass.',
    'makes-room': () => 'Da blir det plass til de neste trekkene.',
    'empties-column': ({ column }) => `Da blir kolonne ${column} tom.`,
    'digs-for': ({ card }) => `Da kommer du nærmere ${name(card)}.`,
    'joins-suit': ({ card, next }) =>
      `Da henger ${name(card)} og ${name(next)} sammen, og kan flyttes samlet.`,
    'finishes-set': () => 'Da er en hel rekke ferdig, fra konge til ess.',
    'tidies-up': () => 'Da blir det bedre orden i kolonnene.',
    'fills-for-deal': () => 'Alle kolonnene må ha et kort før du kan dele ut.',
    'deal-row': () => 'Ingen trekk på bordet gir mer nå.',
    'king-alone': () => 'En konge er tretten alene.',
    'clears-more': () => 'Da blir to kort til borte fra bordet.',
    'keeps-pairs': () => 'Da sparer du kortene som resten av pyramiden trenger.',
  },
  prospects: {
    'proven-loss': 'Denne kabalen kan ikke gå opp lenger.',
    'no-win-found': 'Fant ingen sikker løsning i tide.',
  },
  nothingHelps: 'Ingen trekk hjelper nå: ingen av dem fører kabalen videre.',
  alreadyWon: 'Kabalen har allerede gått opp.',
  turn: (times, until) =>
    `Snu fra trekkbunken${times === 1 ? '' : ` ${times} ganger`}${until ? `, til ${name(until)} ligger øverst` : ''}.`,
  goHome: (card) => `Legg opp ${name(card)}.`,
  goToColumn: (card, host, isTakenBack) => {
    if (isTakenBack) return `Hent ned ${name(card)} til ${host ? name(host) : 'den tomme kolonnen'}.`;
    return host ? `Legg ${name(card)} på ${name(host)}.` : `Flytt ${name(card)} til den tomme kolonnen.`;
  },
};
