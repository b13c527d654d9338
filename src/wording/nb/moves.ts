import type { MoveWords } from '../move-words.ts';
import { cardName } from './cards.ts';

const PILES = { waste: 'avleggsbunken', foundation: 'grunnbunken' };
const pileName = (from: number | keyof typeof PILES): string =>
  typeof from === 'number' ? `kolonne ${from}` : PILES[from];

export const moveWords: MoveWords = {
  turn: (times, showing) =>
    `Snu fra trekkbunken ${times === 1 ? 'én gang' : `${times} ganger`}, til du ser ${cardName(showing)}.`,
  turnStock: 'Snu fra trekkbunken.',
  shows: (cards) => `Nå vises ${cards.map((card) => cardName(card)).join(', ')}.`,
  turnWasteOver: 'Snu avleggsbunken.',
  goHome: (card, from) => `Flytt ${cardName(card)} fra ${pileName(from)} til grunnbunken.`,
  goToColumn: ({ card, carried, from, column, host }) => {
    const load = carried > 0 ? `, med ${carried} kort oppå,` : '';
    const target = host ? `${cardName(host)} i kolonne ${column}` : `kolonne ${column}, som er tom`;
    return `Flytt ${cardName(card)}${load} fra ${pileName(from)} til ${target}.`;
  },
};
