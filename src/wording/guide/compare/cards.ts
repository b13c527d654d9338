import type { Card } from '../../../cards/card.ts';
import type { Language } from '../../../engine/words.ts';
import { bookOf } from '../../../games/books.ts';
import type { Cell } from '../page.ts';

/** The cards that lie face down after the deal, the stock included. */
export const CARD_COUNTS: Readonly<Record<string, { readonly decks: number; readonly hidden: number }>> = {
  klondike: { decks: 1, hidden: 45 },
  freecell: { decks: 1, hidden: 0 },
  spider: { decks: 2, hidden: 94 },
  pyramid: { decks: 1, hidden: 23 },
  tripeaks: { decks: 1, hidden: 41 },
  golf: { decks: 1, hidden: 16 },
  'aces-up': { decks: 1, hidden: 48 },
  yukon: { decks: 1, hidden: 21 },
};

export function cardRows(language: Language, outOf: string): Cell[][] {
  return Object.entries(CARD_COUNTS).map(([game, { decks, hidden }]) => [
    bookOf({ game }).names[language].game,
    String(decks),
    { percent: Math.round((100 * hidden) / (52 * decks)), text: [hidden, outOf, 52 * decks].join('\u00A0') },
  ]);
}

export const COVER: readonly Card[] = ['7C', 'AD', 'KS', 'QH', 'AS'];
