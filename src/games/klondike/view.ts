import { type Card, ORDERED_DECK, rankOf, suitOf } from '../../cards/card.ts';
import { hasSeenStock, type KlondikePosition } from './position.ts';

/** A card that the player has not been shown is `null`. */
export type Seen = Card | null;

/** What a player with a perfect memory knows of a position. */
export interface KlondikeView extends Omit<KlondikePosition, 'columns' | 'stock'> {
  readonly columns: readonly { readonly faceDown: readonly Seen[]; readonly faceUp: readonly Card[] }[];
  readonly stock: readonly Seen[];
}

export function viewOf(position: KlondikePosition): KlondikeView {
  const { rules, foundations, waste, pass, score, mostHome } = position;
  const hide = (cards: readonly Card[], isKnown: boolean): readonly Seen[] =>
    isKnown ? cards : cards.map(() => null);
  const columns = position.columns.map(({ faceDown, faceUp }) => ({
    faceDown: hide(faceDown, rules.openCards),
    faceUp,
  }));
  const stock = hide(position.stock, hasSeenStock(position));
  return { rules, columns, foundations, stock, waste, pass, score, mostHome };
}

/** The cards that are nowhere in the view, in the order of a new deck. */
export function unseenCards({ columns, stock, waste, foundations }: KlondikeView): Card[] {
  const seen = new Set([
    ...columns.flatMap(({ faceDown, faceUp }) => [...faceDown, ...faceUp]),
    ...stock,
    ...waste,
  ]);
  return ORDERED_DECK.filter((card) => !seen.has(card) && rankOf(card) > foundations[suitOf(card)]);
}

/** One position that the view may be of: `cards` fill its gaps, the columns' first. */
export function imagine(view: KlondikeView, cards: readonly Card[] = unseenCards(view)): KlondikePosition {
  let next = 0;
  const fill = (seen: readonly Seen[]): Card[] => seen.map((card) => card ?? cards[next++]!);
  const { rules, foundations, waste, pass, score, mostHome } = view;
  const columns = view.columns.map(({ faceDown, faceUp }) => ({ faceDown: fill(faceDown), faceUp }));
  return { rules, columns, foundations, stock: fill(view.stock), waste, pass, score, mostHome };
}
