import type { Pile } from '../../engine/pile.ts';
import type { MoveWords } from '../move-words.ts';
import { cardName, counted } from './cards.ts';

function pileName(pile: Pile): string {
  if (pile.kind === 'column') return `column ${pile.number}`;
  return pile.kind === 'foundation' ? 'its foundation' : pile.kind === 'cell' ? 'its cell' : 'the waste';
}

export const moveWords: MoveWords = {
  turn: (times, showing) =>
    `Turn the stock ${['once', 'twice'][times - 1] ?? `${times} times`}, to the ${cardName(showing)}.`,
  draws: { turn: 'Turn the stock.', 'turn-over': 'Turn the waste over.', 'deal-row': 'Deal a new row.' },
  shows: (cards) => `Now showing: ${cards.map((card) => cardName(card)).join(', ')}.`,
  setFinished: 'A whole suit leaves the table.',
  goHome: (card, from) => `Move the ${cardName(card)} from ${pileName(from)} to its foundation.`,
  goToCell: (card, from) => `Move the ${cardName(card)} from ${pileName(from)} to a free cell.`,
  goToWaste: (card) => `Move the ${cardName(card)} to the waste.`,
  goToColumn: ({ card, carried, from, host }, column) => {
    const load = carried > 0 ? `, with ${counted(carried, 'card', 'cards')} on it,` : '';
    const target = host ? `the ${cardName(host)} in column ${column}` : `the empty column ${column}`;
    return `Move the ${cardName(card)}${load} from ${pileName(from)} to ${target}.`;
  },
  remove: (cards) => `Remove ${cards.map((card) => `the ${cardName(card)}`).join(' and ')}.`,
};
