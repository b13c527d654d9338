import { type Card, ORDERED_DECK } from '../cards/card.ts';
import { fail, ok, type Result } from '../cards/result.ts';
import { EMPTY_LAYOUT, type Known } from '../engine/layout.ts';
import { cardsProblem } from '../engine/outline.ts';
import type { DealProblem, Lines } from './deal-problem.ts';

export interface CardOnLine {
  readonly card: Known;
  readonly line: number;
}

export function spanOf(items: readonly { readonly line: number }[]): Lines {
  const [line, lastLine] = [items[0]?.line, items.at(-1)?.line];
  return line === lastLine ? { line } : { line, lastLine };
}

/** It says which lines are at fault. The cards come in the order of the text. */
export function wholeDeck(
  cards: readonly CardOnLine[],
  whole: readonly Card[] = ORDERED_DECK,
): Result<Known[], DealProblem> {
  const deck = cards.map(({ card }) => card);
  const problem = cardsProblem({ ...EMPTY_LAYOUT, stock: deck }, whole);
  if (problem === undefined) return ok(deck);
  if (problem.code !== 'not-a-deck') return fail(problem);
  const { doubled } = problem;
  const span = spanOf(cards);
  if (doubled.length === 0 || span.lastLine === undefined) return fail({ ...problem, ...span });
  const linesOf = (wanted: Card): number[] => [
    ...new Set(cards.filter(({ card }) => card === wanted).map(({ line }) => line)),
  ];
  const doubledOn = Object.fromEntries(doubled.map((card) => [card, linesOf(card)]));
  return fail({ ...problem, doubledOn, line: linesOf(doubled[0]!).at(-1) });
}
