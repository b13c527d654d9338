import { type Card, rankOf, type Suit, suitOf } from '../../cards/card.ts';
import { counter } from '../text.ts';

const RANK_NAMES = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
export const SUIT_NAMES: Record<Suit, string> = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };

export const counted = counter('en');

export function rankName(rank: number): string {
  return RANK_NAMES[rank - 1]!;
}

export function cardName(card: Card): string {
  return `${rankName(rankOf(card))} of ${SUIT_NAMES[suitOf(card)]}`;
}

export function kindName(rank: number, red: boolean): string {
  return `a ${red ? 'red' : 'black'} ${rankName(rank)}`;
}

export function anyOfRank(rank: number): string {
  const name = rankName(rank);
  return `${/^[ae]/u.test(name) ? 'an' : 'a'} ${name}`;
}

export function the(card: Card): string {
  return `the ${cardName(card)}`;
}
