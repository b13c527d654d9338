import type { HintWords } from '../hint-words.ts';
import { cardName } from './cards.ts';

export const hintWords: HintWords = {
  reasons: {
    'turn-on': () => 'Da får du se noe nytt.',
    'towards-win': () => 'Det er neste trekk i en løsning.',
    'towards-home': () => 'Det hjelper deg å få flere kort opp.',
    'towards-turning': () => 'Det er et steg mot å snu et nytt kort.',
    'safe-home': ({ card }) => `Du trenger ikke å bygge på ${cardName(card)}.`,
    'brings-home': ({ card }) => `Med ${cardName(card)} har du ett kort til oppe.`,
    'turns-card': ({ column }) => `Da snur du et skjult kort i kolonne ${column}.`,
    'turns-last': ({ column }) => `Da snur du det siste skjulte kortet i kolonne ${column}.`,
    'frees-card': ({ card }) => `Da frigjør du ${cardName(card)}.`,
    'makes-host': ({ card, next }) => `Da kan ${cardName(next)} legges på ${cardName(card)}.`,
    'empties-column': ({ column }) => `Da blir kolonne ${column} tom.`,
  },
  prospects: {
    'proven-loss': 'Denne kabalen kan ikke gå opp lenger.',
    'no-win-found': 'Fant ingen sikker løsning i tide.',
  },
  nothingHelps: 'Ingen trekk hjelper nå: ingen av dem fører kabalen videre.',
  alreadyWon: 'Kabalen har allerede gått opp.',
  turn: (times, until) =>
    `Snu fra trekkbunken${times === 1 ? '' : ` ${times} ganger`}${until ? `, til ${cardName(until)} ligger øverst` : ''}.`,
  goHome: (card) => `Legg opp ${cardName(card)}.`,
  goToColumn: (card, host, isTakenBack) => {
    if (isTakenBack) return `Hent ned ${cardName(card)} til ${host ? cardName(host) : 'den tomme kolonnen'}.`;
    return host
      ? `Legg ${cardName(card)} på ${cardName(host)}.`
      : `Flytt ${cardName(card)} til den tomme kolonnen.`;
  },
};
