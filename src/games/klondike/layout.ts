import { type Card, cardOf, SUITS } from '../../cards/card.ts';
import { checkDeck } from '../../cards/deck.ts';
import type { LayoutProblem } from './codes.ts';
import { fitsOn } from './legality.ts';
import { cardsHome, COLUMN_COUNT, DEALT_TO_COLUMNS, type KlondikePosition, VEGAS_STAKE } from './position.ts';
import { type KlondikeRules, passLimit } from './rules.ts';

const LARGEST_STOCK = 52 - DEALT_TO_COLUMNS;
const VEGAS_POINTS_PER_CARD = 5;

/** Where the cards lie in the middle of a game, whatever the rules. */
export type KlondikeLayout = Pick<KlondikePosition, 'columns' | 'foundations' | 'stock' | 'waste' | 'pass'>;

/** Why no game under these rules can have this layout. */
export function layoutProblem(layout: KlondikeLayout, rules: KlondikeRules): LayoutProblem | undefined {
  const { columns, stock, waste, pass } = layout;
  const deck = checkDeck(cardsOf(layout));
  if (!deck.ok) return deck.error;
  if (!Number.isInteger(pass) || pass < 1 || pass > passLimit(rules)) return { code: 'no-such-pass', pass };
  if (columns.length !== COLUMN_COUNT) return { code: 'column-count', count: columns.length };
  const count = stock.length + waste.length;
  if (count > LARGEST_STOCK) return { code: 'stock-too-large', count };
  for (const [index, { faceDown, faceUp }] of columns.entries()) {
    const column = index + 1;
    if (faceDown.length >= COLUMN_COUNT)
      return { code: 'too-many-face-down', column, count: faceDown.length };
    if (faceDown.length > 0 && faceUp.length === 0) return { code: 'top-face-down', column };
    const misfit = faceUp.findIndex((card, place) => place > 0 && !fitsOn(card, faceUp[place - 1]));
    if (misfit >= 0) return { code: 'broken-run', column, card: faceUp[misfit]!, host: faceUp[misfit - 1]! };
  }
  return undefined;
}

export function cardsOf(layout: KlondikeLayout): Card[] {
  const home = SUITS.flatMap((suit) =>
    Array.from({ length: layout.foundations[suit] }, (_, index) => cardOf(index + 1, suit)),
  );
  return [...looseCards(layout), ...home];
}

/** The foundations are given by their heights, so their cards are not among these. */
export function looseCards({ columns, stock, waste }: KlondikeLayout): Card[] {
  return [...columns.flatMap(({ faceDown, faceUp }) => [...faceDown, ...faceUp]), ...stock, ...waste];
}

export function withCardsSwapped(layout: KlondikeLayout, swap: (card: Card) => Card): KlondikeLayout {
  const columns = layout.columns.map(({ faceDown, faceUp }) => ({
    faceDown: faceDown.map(swap),
    faceUp: faceUp.map(swap),
  }));
  return { ...layout, columns, stock: layout.stock.map(swap), waste: layout.waste.map(swap) };
}

/** Standard scoring starts from nothing, since the moves that led here are not known. */
export function positionOf(layout: KlondikeLayout, rules: KlondikeRules): KlondikePosition {
  const { columns, foundations, stock, waste, pass } = layout;
  const mostHome = cardsHome(layout);
  const score = rules.scoring === 'vegas' ? VEGAS_POINTS_PER_CARD * mostHome - VEGAS_STAKE : 0;
  return { rules, columns, foundations, stock, waste, pass, score, mostHome };
}
