import type { Card } from '../cards/card.ts';
import { checkDeck } from '../cards/deck.ts';
import { fail, type Result } from '../cards/result.ts';
import type { DealProblem, Lines } from './deal-problem.ts';

export interface CardOnLine {
  readonly card: Card;
  readonly line: number;
}

export function spanOf(items: readonly { readonly line: number }[]): Lines {
  const [line, lastLine] = [items[0]?.line, items.at(-1)?.line];
  return line === lastLine ? { line } : { line, lastLine };
}

/** Like `checkDeck`, but it says which lines are at fault. The cards come in the order of the text. */
export function wholeDeck(
  cards: readonly CardOnLine[],
  whole?: readonly Card[],
): Result<Card[], DealProblem> {
  const deck = checkDeck(
    cards.map(({ card }) => card),
    whole,
  );
  if (deck.ok || deck.error.code !== 'not-a-deck') return deck;
  const { doubled } = deck.error;
  const span = spanOf(cards);
  if (doubled.length === 0 || span.lastLine === undefined) return fail({ ...deck.error, ...span });
  const linesOf = (wanted: Card): number[] => [
    ...new Set(cards.filter(({ card }) => card === wanted).map(({ line }) => line)),
  ];
  const doubledOn = Object.fromEntries(doubled.map((card) => [card, linesOf(card)]));
  return fail({ ...deck.error, doubledOn, line: linesOf(doubled[0]!).at(-1) });
}
