// A deck in dealing order, as people type it.
import type { Card } from '../cards/card.ts';
import { checkDeck } from '../cards/deck.ts';
import { fail, type Result } from '../cards/result.ts';
import type { DealProblem } from './deal-problem.ts';
import { spellCards, type SpeltCard } from './spelling/cards.ts';
import { withoutNumbering } from './spelling/numbering.ts';
import { withoutLabel } from './spelling/titles.ts';
import { type TextLine, wordsOf } from './spelling/words.ts';
import { spanOf, wholeDeck } from './whole-deck.ts';

const CARD = '(?:10|[A2-9TJQK])[CDHS]';
const EVENLY_SEPARATED = new RegExp(`^"?${CARD}([ \\t,;"]{0,4})(?:${CARD}\\1){50}${CARD}[ "]*$`, 'iu');

/** Programs write large batches in the notation or close to it, and then this is far faster than spelling. */
export function plainDeck(text: string): Card[] | undefined {
  let deck = checkDeck(text.split(' '));
  if (!deck.ok && EVENLY_SEPARATED.test(text))
    deck = checkDeck(text.toUpperCase().replaceAll('10', 'T').match(/\w\w/gu)!);
  return deck.ok ? deck.value : undefined;
}

export function parseCardList(
  lines: readonly TextLine[],
  whole?: readonly Card[],
): Result<Card[], DealProblem> {
  const unlabelled = lines.map((line, at) => (at === 0 ? { ...line, text: withoutLabel(line.text) } : line));
  const words = withoutNumbering(wordsOf(unlabelled));
  const cards = words.ok ? spellCards(words.value) : words;
  if (!cards.ok) return cards;
  if (cards.value.length === 0) return fail({ code: 'no-deal', ...spanOf(lines) });
  const deck = wholeDeck(cards.value, whole);
  const isInDoubt = deck.ok && looksLikeColumns(cards.value);
  return isInDoubt ? fail({ code: 'ambiguous-order', ...spanOf(lines) }) : deck;
}

/** Cards listed column by column, or with the stock first, make a whole deck too, but not the one that was dealt. */
function looksLikeColumns(cards: readonly SpeltCard[]): boolean {
  const startsGroups = (mark: string): boolean => {
    const pattern = cards.map(({ gap }) => (gap.includes(mark) ? '|x' : 'x')).join('');
    const isStockFirst = pattern.endsWith('|xxxxxx|xxxxx|xxxx|xxx|xx|x');
    return isStockFirst || pattern.includes('|xx|xxx|xxxx|xxxxx|xxxxxx|');
  };
  const isMarkedFaceDown = cards.some(({ gap }) => gap.endsWith('<'));
  return isMarkedFaceDown || [...new Set(cards.map(({ gap }) => gap).join(''))].some(startsGroups);
}
