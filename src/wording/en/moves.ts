import type { MoveWords } from '../move-words.ts';
import { cardName, counted } from './cards.ts';

const PILES = { waste: 'the waste', foundation: 'its foundation' };
const pileName = (from: number | keyof typeof PILES): string =>
  typeof from === 'number' ? `column ${from}` : PILES[from];

export const moveWords: MoveWords = {
  turn: (times, showing) =>
    `Turn the stock ${['once', 'twice'][times - 1] ?? `${times} times`}, to the ${cardName(showing)}.`,
  turnStock: 'Turn the stock.',
  shows: (cards) => `Now showing: ${cards.map((card) => cardName(card)).join(', ')}.`,
  turnWasteOver: 'Turn the waste over.',
  goHome: (card, from) => `Move the ${cardName(card)} from ${pileName(from)} to its foundation.`,
  goToColumn: ({ card, carried, from, column, host }) => {
    const load = carried > 0 ? `, with ${counted(carried, 'card', 'cards')} on it,` : '';
    const target = host ? `the ${cardName(host)} in column ${column}` : `the empty column ${column}`;
    return `Move the ${cardName(card)}${load} from ${pileName(from)} to ${target}.`;
  },
};
