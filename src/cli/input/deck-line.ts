import type { Card } from '../../cards/card.ts';
import { checkDeck } from '../../cards/deck.ts';
import type { Result } from '../../cards/result.ts';
import type { DealProblem } from '../../formats/deal-problem.ts';
import { parseDeck } from '../../formats/deck.ts';

const CARD = '(?:10|[A2-9TJQK])[CDHS]';
const ONE_CARD = new RegExp(`^${CARD}$`, 'iu');
const CARDS_RUN_TOGETHER = new RegExp(`(?:${CARD}){4}`, 'iu');

/** Reads a line of a file, where a spreadsheet may have put quotes around the cards. */
export function parseDeckLine(text: string): Result<Card[], DealProblem> {
  // Nearly every line is written exactly as the notation has it, and then this is several times faster.
  const exact = checkDeck(text.split(' '));
  return exact.ok ? exact : parseDeck(text.replaceAll('"', ' '));
}

/** Tells an attempt at a deal from a title, which may well hold a word such as "as" or "3D". */
export function looksLikeCards(text: string): boolean {
  const words = text.match(/[^\s,;"]+/gu) ?? [];
  const cards = words.filter((word) => ONE_CARD.test(word)).length;
  const isInOtherNotation = words.filter((word) => word.length <= 3).length >= 26 || /\d{52}/u.test(text);
  return cards >= 5 || cards * 2 > words.length || CARDS_RUN_TOGETHER.test(text) || isInOtherNotation;
}
