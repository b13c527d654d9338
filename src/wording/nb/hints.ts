import { ACE, rankOf, suitOf } from '../../cards/card.ts';
import type { HintWords } from '../hint-words.ts';
import { cardName, SUIT_NAMES } from './cards.ts';

export const hintWords: HintWords = {
  reasons: {
    'turn-on': () => 'Kanskje du får bruk for det som kommer.',
    'towards-win': () => 'Denne veien går kabalen opp.',
    'best-on-guesses': () => 'Det ser best ut, ut fra kortene du har lagt inn.',
    'towards-home': () => 'Da får du snart flere kort opp.',
    'towards-turning': () => 'Da kan du snart snu et nytt kort.',
    'safe-home': ({ card }) =>
      `Det er trygt, for ingen kort trenger å ligge på ${rankOf(card) === ACE ? 'det' : 'den'}.`,
    'brings-home': () => 'Da har du ett kort til oppe.',
    'starts-foundation': ({ card }) => `Da er du i gang med ${SUIT_NAMES[suitOf(card)]}.`,
    'ends-foundation': ({ card }) => `Da er du ferdig med ${SUIT_NAMES[suitOf(card)]}.`,
    'turns-card': () => 'Da får du snudd kortet under.',
    'turns-last': () => 'Da får du snudd det siste skjulte kortet under.',
    'frees-card': ({ card }) => `Da kommer du til ${cardName(card)}.`,
    'makes-host': ({ card, next }) => `Da kan ${cardName(next)} legges på ${cardName(card)}.`,
    'lets-follow': ({ next }) => `Da kan ${cardName(next)} følge etter.`,
    'empties-column': () => 'Da får du en tom kolonne.',
  },
  outlooks: {
    'no-way-seen': 'Men hintet ser ingen måte å få kabalen til å gå opp på.',
    'proven-loss': 'Men kabalen kan ikke gå opp lenger.',
    'no-win-found': 'Hintet har ikke funnet noen løsning, men det kan finnes en.',
  },
  nothingHelps: 'Nå er det ingen trekk som fører videre.',
  nothingFound: 'Hintet fant ingen vei videre, men det kan finnes en.',
  alreadyWon: 'Kabalen har allerede gått opp.',
};
