import type { Pile } from '../../engine/pile.ts';
import type { MoveWords } from '../move-words.ts';
import { cardName } from './cards.ts';

function pileName(pile: Pile): string {
  if (pile.kind === 'column') return `kolonne ${pile.number}`;
  return pile.kind === 'foundation' ? 'grunnbunken' : pile.kind === 'cell' ? 'friplassen' : 'avleggsbunken';
}

export const moveWords: MoveWords = {
  turn: (times, showing) =>
    `Snu fra trekkbunken ${times === 1 ? 'én gang' : `${times} ganger`}, til du ser ${cardName(showing)}.`,
  draws: { turn: 'Snu fra trekkbunken.', 'turn-over': 'Snu avleggsbunken.', 'deal-row': 'Del ut en ny rad.' },
  shows: (cards) => `Nå vises ${cards.map((card) => cardName(card)).join(', ')}.`,
  setFinished: 'En hel rekke forlater bordet.',
  remove: (cards) => `Ta bort ${cards.map((card) => cardName(card)).join(' og ')}.`,
  goToCell: (card, from) => `Flytt ${cardName(card)} fra ${pileName(from)} til en friplass.`,
  goHome: (card, from) => `Flytt ${cardName(card)} fra ${pileName(from)} til grunnbunken.`,
  goToWaste: (card) => `Legg ${cardName(card)} på avleggsbunken.`,
  goToColumn: ({ card, carried, from, host }, column) => {
    const load = carried > 0 ? `, med ${carried} kort oppå,` : '';
    const target = host ? `${cardName(host)} i kolonne ${column}` : `kolonne ${column}, som er tom`;
    return `Flytt ${cardName(card)}${load} fra ${pileName(from)} til ${target}.`;
  },
};
