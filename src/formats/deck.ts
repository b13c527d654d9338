import { type Card, ORDERED_DECK } from '../cards/card.ts';
import { checkDeck, type DeckProblem } from '../cards/deck.ts';
import { fail, ok, type Result } from '../cards/result.ts';
import { isDealNumber } from '../cards/shuffle.ts';
import { DEAL_TOO_LARGE, type DealTooLarge, LONGEST_DEAL_BYTES } from './limits.ts';

export interface DealNumberProblem {
  readonly code: 'bad-deal-number';
  readonly text: string;
}

/** Reads a deck line, with separators or with the cards run together as in a link. */
export function parseDeck(text: string): Result<Card[], DeckProblem | DealTooLarge> {
  return parseDeckOf(text, ORDERED_DECK);
}

/** The same for a game whose cards are `whole`. */
export function parseDeckOf(
  text: string,
  whole: readonly Card[],
): Result<Card[], DeckProblem | DealTooLarge> {
  if (text.length > LONGEST_DEAL_BYTES) return fail(DEAL_TOO_LARGE);
  const words = text
    .toUpperCase()
    .split(/[\s,;]+/u)
    .filter((word) => word !== '');
  const tokens = words.length === 1 ? (words[0]!.match(/10.|..?/gu) ?? []) : words;
  return checkDeck(
    tokens.map((token) => token.replace(/^10(?=[CDHS]$)/u, 'T')),
    whole,
  );
}

export function makeDeck(deck: readonly Card[]): string {
  return deck.join(' ');
}

/** Digits, which may be grouped in threes as the page prints them in either language. */
export function parseDealNumber(text: string): Result<number, DealNumberProblem> {
  const wellFormed = /^#?(?:\d+|\d{1,3}(?:[\s,]\d{3})+)$/u.test(text.trim());
  const number = Number(text.replaceAll(/\D/gu, ''));
  return wellFormed && isDealNumber(number) ? ok(number) : fail({ code: 'bad-deal-number', text });
}
