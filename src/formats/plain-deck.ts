import type { Card } from '../cards/card.ts';
import { checkDeck } from '../cards/deck.ts';

const CARD = '(?:10|[A2-9TJQK])[CDHS]';
const EVENLY_SEPARATED = new RegExp(`^"?${CARD}([ \\t,;"]{0,4})(?:${CARD}\\1){50}${CARD}[ "]*$`, 'iu');

/** Programs write large batches in the notation or close to it, and then this is far faster than spelling. */
export function plainDeck(text: string, whole: readonly Card[]): Card[] | undefined {
  let deck = checkDeck(text.split(' '), whole);
  if (!deck.ok && EVENLY_SEPARATED.test(text) && !marksByCase(text))
    deck = checkDeck(text.toUpperCase().replaceAll('10', 'T').match(/\w\w/gu)!, whole);
  return deck.ok ? deck.value : undefined;
}

/** Suits in both cases may tell the face-down cards from the rest, and so show piles. */
function marksByCase(text: string): boolean {
  return /[cdhs]/u.test(text) && /[CDHS]/u.test(text);
}
