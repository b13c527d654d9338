import { type Card, rankOf, type Suit, suitOf } from '../../cards/card.ts';
import { capitalised, counter } from '../text.ts';

const RANK_NAMES = 'ess to tre fire fem seks sju åtte ni ti knekt dame konge'.split(' ');
const RANK_NOUNS = 'ess toer treer firer femmer sekser sjuer åtter nier tier knekt dame konge'.split(' ');
export const SUIT_NAMES: Record<Suit, string> = { C: 'kløver', D: 'ruter', H: 'hjerter', S: 'spar' };

export const counted = counter('nb');

const SMALL_NUMBERS = 'to tre fire fem seks sju åtte ni ti elleve tolv'.split(' ');

/** In letters from two to twelve. */
export function countWord(count: number): string {
  return SMALL_NUMBERS[count - 2] ?? String(count);
}

export function cardName(card: Card): string {
  return `${SUIT_NAMES[suitOf(card)]} ${RANK_NAMES[rankOf(card) - 1]!}`;
}

/** «en rød sjuer», «et svart ess»: the ace alone is neuter. */
export function kindName(rank: number, red: boolean): string {
  if (rank === 1) return red ? 'et rødt ess' : 'et svart ess';
  return `en ${red ? 'rød' : 'svart'} ${RANK_NOUNS[rank - 1]!}`;
}

export function anyOfRank(rank: number): string {
  return `${rank === 1 ? 'et' : 'en'} ${RANK_NOUNS[rank - 1]!}`;
}

/** A card at the start of a sentence. */
export function subject(card: Card): string {
  return capitalised(cardName(card));
}

/** «nieren», «damen», «esset». */
export function theRank(card: Card): string {
  const noun = RANK_NOUNS[rankOf(card) - 1]!;
  return rankOf(card) === 1 ? 'esset' : `${noun.replace(/e$/u, '')}en`;
}
