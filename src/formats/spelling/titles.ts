import { numberOf } from './numbering.ts';
import { isKnown, type Part, partsOf, readingsOf } from './parts.ts';
import { blanked, wordsOf } from './words.ts';

const CARDS_RUN_TOGETHER = /(?:(?:10|[A2-9TJQK])[CDHS]){4}/iu;
/** Cards under this heading are not in dealing order. */
const STOCK_HEADING = /^\W*(?:stock|(?:trekk)?bunken?)\W*$/iu;
export const PILE_NAME = /stock|talon|waste|pile|tableau|column|foundation|bunke|kolonne/iu;

/** Tells an attempt at cards from a title, which may well hold "as", "3D" or «spar ess». */
export function looksLikeCards(text: string): boolean {
  const { cards, others, words, shortWords } = tally(text);
  const isInOtherNotation = words >= 13 && shortWords >= 0.8 * words;
  if (cards >= 5 || isInOtherNotation || CARDS_RUN_TOGETHER.test(text)) return true;
  return cards > others || STOCK_HEADING.test(text);
}

export function isHalfACard(text: string): boolean {
  const parts = wordsOf([{ line: 1, text }]).flatMap((word) => partsOf(word.text));
  return parts.length === 1 && isKnown(parts[0]!);
}

export function countCards(text: string): number {
  return tally(text).cards;
}

/** Whether it names cards and nothing else, as a pile does and a note does not. */
export function holdsOnlyCards(text: string): boolean {
  const { cards, others } = tally(text);
  return cards > 0 && others === 0;
}

/** Blanks the title in "From the cabin: 7D TC …". A pile's name stays, since its cards are in another order. */
export function withoutLabel(text: string): string {
  const label = text.slice(0, text.indexOf(':') + 1);
  const { cards, others } = tally(label);
  return cards === 0 && others > 0 && !PILE_NAME.test(label) ? blanked(text, label.length) : text;
}

function tally(text: string): Record<'cards' | 'others' | 'words' | 'shortWords', number> {
  const words = wordsOf([{ line: 1, text }]);
  let [cards, others] = [0, 0];
  let waiting: Part | undefined;
  for (const word of words) {
    const parts = partsOf(word.text);
    // "Deck" can be spelt as two cards, and so can many short words.
    const isPlainWord = parts.length > 2 && parts.length < 8 && /^\p{L}+$/u.test(word.text);
    const isOther = isPlainWord || !parts.every(isKnown);
    if (isOther && numberOf(word) === undefined) others++;
    if (isOther || parts.length > 1) waiting = undefined;
    for (const part of isOther ? [] : parts) {
      const completes: boolean = waiting !== undefined && readingsOf(waiting, part).length > 0;
      if (completes) cards++;
      waiting = completes ? undefined : part;
    }
  }
  return {
    cards,
    others,
    words: words.length,
    shortWords: words.filter((word) => word.text.length <= 3).length,
  };
}
