import type { Card } from '../cards/card.ts';
import { checkDeck, type DeckProblem } from '../cards/deck.ts';
import { fail, ok, type Result } from '../cards/result.ts';
import { isDealNumber, LAST_DEAL_NUMBER } from '../cards/shuffle.ts';
import { EMPTY_LAYOUT, type Known } from '../engine/layout.ts';
import { cardsProblem } from '../engine/outline.ts';
import type { LayoutProblem } from '../engine/position-problem.ts';
import { DEAL_TOO_LARGE, type DealTooLarge, LONGEST_DEAL_BYTES } from './limits.ts';

export interface DealNumberProblem {
  readonly code: 'bad-deal-number';
  readonly text: string;
  /** The game's last deal, where that is not `LAST_DEAL_NUMBER`. */
  readonly last?: number;
}

/** Reads a deck line, with separators or with the cards run together as in a link. */
export function parseDeck(text: string): Result<Card[], DeckProblem | DealTooLarge> {
  return text.length > LONGEST_DEAL_BYTES ? fail(DEAL_TOO_LARGE) : checkDeck(tokensOf(text));
}

/** The same for a game whose cards are `whole`, with `??` or `?` for each card that is not known. */
export function parseKnownDeck(
  text: string,
  whole: readonly Card[],
): Result<Known[], LayoutProblem | DealTooLarge> {
  if (text.length > LONGEST_DEAL_BYTES) return fail(DEAL_TOO_LARGE);
  const deck = tokensOf(text).map((token) => (/^\?\??$/u.test(token) ? null : (token as Card)));
  const problem = cardsProblem({ ...EMPTY_LAYOUT, stock: deck }, whole);
  return problem === undefined ? ok(deck) : fail(problem);
}

function tokensOf(text: string): string[] {
  const words = text
    .toUpperCase()
    .split(/[\s,;]+/u)
    .filter((word) => word !== '');
  const tokens = words.length === 1 ? (words[0]!.match(/\?\??|10.|..?/gu) ?? []) : words;
  return tokens.map((token) => token.replace(/^10(?=[CDHS]$)/u, 'T'));
}

export function makeDeck(deck: readonly Card[]): string {
  return deck.join(' ');
}

/** Digits, which may be grouped in threes as the page prints them in either language. */
export function parseDealNumber(text: string, last = LAST_DEAL_NUMBER): Result<number, DealNumberProblem> {
  const wellFormed = /^#?(?:\d+|\d{1,3}(?:[\s,]\d{3})+)$/u.test(text.trim());
  const number = Number(text.replaceAll(/\D/gu, ''));
  if (wellFormed && isDealNumber(number, last)) return ok(number);
  return fail({ code: 'bad-deal-number', text, ...(last !== LAST_DEAL_NUMBER && { last }) });
}
