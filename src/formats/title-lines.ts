// Where the titles end and the deal begins.
import { isTalonLine, looksLikeDigits, looksLikeJson, looksLikeLayoutText } from './line-kinds.ts';
import { isComment } from './spelling/comments.ts';
import { countCards, isHalfACard, looksLikeCards } from './spelling/titles.ts';
import { type TextLine, tidied } from './spelling/words.ts';
import { isColumnHeader } from './tables/header.ts';
import { splitLabel } from './tables/labels.ts';

const FORMAT_TESTS = [looksLikeJson, isTalonLine, looksLikeLayoutText, looksLikeDigits, looksLikeCards];

/** Whether a line is an attempt at a deal, or at the start of one, and so no title. */
export function looksLikeDeal(given: string): boolean {
  const text = tidied(given);
  return (
    !isComment(text) && !isColumnHeader(text) && (FORMAT_TESTS.some((test) => test(text)) || isPile(text))
  );
}

/** "Deck" or "Tableau" alone is as likely to be a title. */
function isPile(text: string): boolean {
  const split = splitLabel(text);
  if (split === undefined) return false;
  const { kind, isReversed } = split.label;
  return (kind !== 'packet' && kind !== 'tableau') || isReversed === true || countCards(split.rest) > 0;
}

/** `first` is the first line that looks like a deal, or -1. */
export function titleLength(lines: readonly TextLine[], first: number): number {
  // Ranks and suits may have a line each. A single one may just as well be a title.
  const above = first < 0 ? lines : lines.slice(0, first);
  const halves = above.findIndex(
    ({ text }, at) => isHalfACard(text) && isHalfACard(above[at + 1]?.text ?? ''),
  );
  if (halves >= 0) return halves;
  // With no cards anywhere, nothing counts as a title, so that the first line's fault is reported.
  return first >= 0
    ? first
    : Math.max(
        0,
        lines.findIndex(({ text }) => countCards(text) > 0),
      );
}
