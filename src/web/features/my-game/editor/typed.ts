// Cards as they are typed into the editor.
import type { Known } from '../../../../engine/layout.ts';
import { spellCards } from '../../../../formats/spelling/cards.ts';
import { tidied, wordsOf } from '../../../../formats/spelling/words.ts';

/** A card in the notation is taken at once. Any other spelling may go on, until a space or a comma ends it. */
const IS_COMPLETE = /(?:^|[\s,;])(?:10|[2-9ATJQK])[CDHS]$|[\s,;]$/iu;

/** The cards at the start of the text, and what is left of it. */
export function takeTyped(text: string, isEnded = false): { cards: Known[]; rest: string } {
  const [, before = text, marks, after = ''] = /^([^?]*)(\?)(.*)$/su.exec(text) ?? [];
  const isWhole = isEnded || marks !== undefined || IS_COMPLETE.test(before);
  const spelt = isWhole && spellCards(wordsOf([{ line: 1, text: tidied(before) }]));
  if (!spelt || !spelt.ok) return { cards: [], rest: text };
  const later = marks === undefined ? { cards: [], rest: '' } : takeTyped(after, isEnded);
  return {
    cards: [...spelt.value.map(({ card }) => card), ...(marks ? [null] : []), ...later.cards],
    rest: later.rest,
  };
}
