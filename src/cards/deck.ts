import { type Card, isCard, ORDERED_DECK } from './card.ts';
import { fail, ok, type Result } from './result.ts';

export type DeckProblem =
  | { readonly code: 'not-a-card'; readonly text: string; readonly number: number }
  | {
      readonly code: 'not-a-deck';
      readonly count: number;
      readonly doubled: readonly Card[];
      readonly missing: readonly Card[];
    };

/** Accepts exactly the lists that hold each of the 52 cards once. */
export function checkDeck(items: readonly string[]): Result<Card[], DeckProblem> {
  const seen = new Set<Card>();
  const doubled = new Set<Card>();
  for (const [index, item] of items.entries()) {
    if (!isCard(item)) return fail({ code: 'not-a-card', text: item, number: index + 1 });
    (seen.has(item) ? doubled : seen).add(item);
  }
  if (doubled.size === 0 && seen.size === ORDERED_DECK.length) return ok([...seen]);
  const missing = ORDERED_DECK.filter((card) => !seen.has(card));
  return fail({ code: 'not-a-deck', count: items.length, doubled: [...doubled], missing });
}
