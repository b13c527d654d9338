import { fail, ok, type Result } from '../../cards/result.ts';
import type { DealProblem } from '../deal-problem.ts';
import { partsOf } from './parts.ts';
import type { Word } from './words.ts';

const HIGHEST_NUMBERED_RANK = 10;

export function numberOf({ text }: Word): number | undefined {
  return /^#?\d{1,9}$/u.test(text) ? Number(text.replace('#', '')) : undefined;
}

/** Takes the numbers out of a numbered list. They must run in order, or the cards may be out of order too. */
export function withoutNumbering(words: readonly Word[]): Result<readonly Word[], DealProblem> {
  const first = words[0] && numberOf(words[0]);
  if (first === undefined) return ok(words);
  // No rank is written 0 or 1, so only a list begins that way.
  if (first > 1) return ok(isNumberOfDeal(words) ? words.slice(1) : words);

  const startsLine = (index: number): boolean => words[index]!.line !== words[index - 1]?.line;
  const countsCards = words.some(
    (word, index) => !startsLine(index) && (numberOf(word) ?? 0) > HIGHEST_NUMBERED_RANK,
  );
  const kept: Word[] = [];
  let expected = first;
  let partsSinceNumber = Infinity;
  let gap = '';
  for (const [index, word] of words.entries()) {
    if (countsCards ? partsSinceNumber >= 2 : startsLine(index)) {
      if (numberOf(word) !== expected)
        return fail({ code: 'list-number', text: word.text, expected, line: word.line });
      expected++;
      partsSinceNumber = 0;
      gap += word.gap;
    } else {
      kept.push({ ...word, gap: gap + word.gap });
      partsSinceNumber += partsOf(word.text).length;
      gap = '';
    }
  }
  return ok(kept);
}

/** As in "12. 7D TC …", one line out of a numbered batch. */
function isNumberOfDeal(words: readonly Word[]): boolean {
  const [first, second] = words;
  if (second === undefined || words.at(-1)!.line !== first!.line) return false;
  const parts = words.reduce((sum, { text }) => sum + partsOf(text).length, 0);
  return numberOf(first!)! > HIGHEST_NUMBERED_RANK || /^[.):]\s/u.test(second.gap) || parts === 2 * 52 + 1;
}
