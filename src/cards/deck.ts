import { type Card, isCard, ORDERED_DECK } from './card.ts';
import { fail, ok, type Result } from './result.ts';

export type DeckProblem =
  | { readonly code: 'not-a-card'; readonly text: string; readonly number: number }
  | {
      readonly code: 'not-a-deck';
      readonly count: number;
      /** Cards that come more often than they should, and less often. */
      readonly doubled: readonly Card[];
      readonly missing: readonly Card[];
      /** How many cards the game has, where that is not 52. */
      readonly wanted?: number;
    };

/** Accepts exactly the lists that hold the cards of `whole`, in any order. */
export function checkDeck(
  items: readonly string[],
  whole: readonly Card[] = ORDERED_DECK,
): Result<Card[], DeckProblem> {
  const left = new Map<Card, number>();
  for (const card of whole) left.set(card, (left.get(card) ?? 0) + 1);
  const doubled = new Set<Card>();
  for (const [index, item] of items.entries()) {
    if (!isCard(item)) return fail({ code: 'not-a-card', text: item, number: index + 1 });
    const count = left.get(item) ?? 0;
    if (count > 0) left.set(item, count - 1);
    else doubled.add(item);
  }
  if (doubled.size === 0 && items.length === whole.length) return ok([...items] as Card[]);
  const missing = ORDERED_DECK.filter((card) => (left.get(card) ?? 0) > 0);
  const wanted = whole.length !== ORDERED_DECK.length && { wanted: whole.length };
  return fail({ code: 'not-a-deck', count: items.length, doubled: [...doubled], missing, ...wanted });
}
