import { countCards } from '../spelling/titles.ts';

export const FEWEST_COLUMNS = 7;
/** More than there are ranks. */
const FEWEST_WIDE = 14;
/** Other headings, such as "as dealt", may be spelt like a card. */
const MOST_CARDS = 2;
const NUMBERED = /(\p{L}{0,20})[ _#]?(\d{1,9})(?![\p{L}\d♣♦♥♠])/gu;
const LETTERS = /^[^\p{L}\d]*A\W+B\W+C\W+D\W+E\W+F\W+G\b/u;

/** Whether a line numbers or letters the columns beneath it, as in "1,2,3 …" and "C1 C2 C3 …". */
export function isColumnHeader(text: string): boolean {
  if (LETTERS.test(text)) return true;
  // No card is numbered 1 or 14, so this lets lines of cards pass quickly.
  if (!/(?:^|\D)(?:0?1|14)(?!\d)/u.test(text)) return false;
  const numbersByStem = new Map<string, number[]>();
  // The first of bare numbers may follow another heading, as in "Stock 1 2 3 …".
  for (const [, stem = '', number] of text.replace(/ 1(?= +2 +3 )/u, '  1').matchAll(NUMBERED)) {
    if (!numbersByStem.has(stem)) numbersByStem.set(stem, []);
    numbersByStem.get(stem)!.push(Number(number));
  }
  return [...numbersByStem.values()].some(counts) && countCards(text.replaceAll(NUMBERED, ' ')) <= MOST_CARDS;
}

/** A short header counts in order, as ranks seldom do. A wide one may have been sorted by name, or lost a column. */
function counts(numbers: readonly number[]): boolean {
  const { length } = numbers;
  if (length >= FEWEST_WIDE) return new Set(numbers).size === length && Math.max(...numbers) <= length + 2;
  const rising = numbers[0] === length ? numbers.toReversed() : numbers;
  return (
    length >= FEWEST_COLUMNS && rising[0]! <= 1 && rising.every((number, at) => number === rising[0]! + at)
  );
}
