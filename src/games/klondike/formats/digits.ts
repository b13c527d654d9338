// Klondike-Solver's format: the deck in dealing order, each card as two digits of rank and one of suit.
import { type Card, cardOf, KING, rankOf, suitOf, SUITS } from '../../../cards/card.ts';
import { fail, ok, type Result } from '../../../cards/result.ts';
import type { Known } from '../../../engine/layout.ts';
import { digitsIn, FEWEST_DIGITS, looksLikeDigits } from '../../../formats/line-kinds.ts';
import type { TextLine } from '../../../formats/spelling/words.ts';
import { type CardOnLine, spanOf, wholeDeck } from '../../../formats/whole-deck.ts';
import type { Writer } from '../../../formats/writer.ts';
import type { TextProblem } from '../codes.ts';

const DIGITS_PER_CARD = 3;
const DIGITS_PER_DEAL = 52 * DIGITS_PER_CARD;
const isOnlyDigits = ({ text }: TextLine): boolean => /^[\d\s,;.|"'[\]-]*$/u.test(text);

/** The lines from the first digit of a deal on, or nothing if the text is in another format. */
export function digitLines(lines: readonly TextLine[]): readonly TextLine[] | undefined {
  const first = lines.findIndex((line) => isOnlyDigits(line) || looksLikeDigits(line.text));
  const rest = first < 0 ? [] : lines.slice(first);
  if (!looksLikeDigits(rest.map(({ text }) => text).join(''))) return undefined;
  // A title may be a number or a date.
  const [top = 0, ...below] = rest.map(({ text }) => digitsIn(text).length);
  const isWholeBelow = below.reduce((sum, count) => sum + count, 0) === DIGITS_PER_DEAL;
  return isWholeBelow && top < FEWEST_DIGITS && top !== below[0] ? rest.slice(1) : rest;
}

export function parseDigits(lines: readonly TextLine[]): Result<Known[], TextProblem> {
  const signs = lines.flatMap(({ line, text }) =>
    (text.match(/[^\s,;.|"'[\]-]/gu) ?? []).map((sign) => ({ line, sign })),
  );
  if (signs.length % DIGITS_PER_CARD !== 0 && lines.every(isOnlyDigits))
    return fail({ code: 'digit-count', count: signs.length, ...spanOf(lines) });
  const cards: CardOnLine[] = [];
  for (let at = 0; at < signs.length; at += DIGITS_PER_CARD) {
    const { line } = signs[at]!;
    const text = signs
      .slice(at, at + DIGITS_PER_CARD)
      .map(({ sign }) => sign)
      .join('');
    const rank = Number(text.slice(0, 2));
    if (!/^\d\d[1-4]$/u.test(text) || rank < 1 || rank > KING)
      return fail({ code: 'not-a-card', text, number: cards.length + 1, line });
    cards.push({ card: cardOf(rank, SUITS[Number(text[2]) - 1]!), line });
  }
  return wholeDeck(cards);
}

export const digitWriter: Writer = {
  help: "Klondike-Solver's 156 digits, for Klondike only",
  write(_sketch, _outline, deck) {
    if (deck === undefined) return fail({ code: 'needs-fresh-deal', format: 'digits' });
    return deck.every((card) => card !== null)
      ? ok(makeDigits(deck))
      : fail({ code: 'needs-known-cards', format: 'digits' });
  },
};

function makeDigits(deck: readonly Card[]): string {
  return deck
    .map((card) => `${String(rankOf(card)).padStart(2, '0')}${SUITS.indexOf(suitOf(card)) + 1}`)
    .join('');
}
