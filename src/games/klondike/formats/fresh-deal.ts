import type { Card } from '../../../cards/card.ts';
import type { Start } from '../../../engine/start.ts';
import type { Layout } from '../../../engine/layout.ts';
import { COLUMN_COUNT, DEALT_TO_COLUMNS } from '../position.ts';

type Pile = readonly Card[];

/** The deck that deals these piles, if any does. Columns run from the bottom, and the stock from its top. */
export function deckThatDeals(columns: readonly Pile[], stock: Pile): Card[] | undefined {
  const isStaircase = columns.length === COLUMN_COUNT && columns.every(({ length }, at) => length === at + 1);
  if (!isStaircase || stock.length !== 52 - DEALT_TO_COLUMNS) return undefined;
  return [...columns.flatMap((_, row) => columns.slice(row).map((column) => column[row]!)), ...stock];
}

/** The deck, if the cards still lie as they were dealt. */
export function freshDeck({ columns, stock, pass }: Layout): Card[] | undefined {
  if (pass > 1 || columns.some(({ faceUp }) => faceUp.length !== 1)) return undefined;
  return deckThatDeals(
    columns.map(({ faceDown, faceUp }) => [...faceDown, ...faceUp]),
    stock,
  );
}

export function startOf(layout: Layout): Start {
  const deck = freshDeck(layout);
  return deck === undefined ? { kind: 'position', layout } : { kind: 'deck', deck };
}
