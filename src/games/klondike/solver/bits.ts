import { type Card, cardOf, rankOf, type Suit } from '../../../cards/card.ts';

/*
 * A set of cards is two words, one for each colour. A word holds one suit in each half, aces lowest. So a shift
 * by one changes rank, and swapping the halves turns each card into its twin: the other card of its "kind",
 * that is, of its rank and colour. A single card is the number colour * 32 + bit.
 */
export const BLACK = 0;
export const RED = 1;
export const ACES = 0x0001_0001;
export const KINGS = 0x1000_1000;
export const ALL_CARDS = 0x1fff_1fff;

const SUIT_BY_HALF: readonly Suit[] = ['C', 'S', 'D', 'H'];

const ACE_BY_CHARACTER = new Uint8Array(128);
SUIT_BY_HALF.forEach((suit, half) => (ACE_BY_CHARACTER[suit.charCodeAt(0)] = half * 16));

export function packCard(card: Card): number {
  return ACE_BY_CHARACTER[card.charCodeAt(1)]! + rankOf(card) - 1;
}

export function unpackCard(packed: number): Card {
  return cardOf((packed & 15) + 1, SUIT_BY_HALF[packed >> 4]!);
}

export function twins(cards: number): number {
  return (cards << 16) | (cards >>> 16);
}

/** The card that each foundation of a colour takes next. */
export function nextHome(home: number): number {
  return (home + ACES) & ~home & ALL_CARDS;
}

/** Both cards of every kind of which `cards` holds more than `others` does. */
export function outnumbering(cards: number, others: number): number {
  const cardTwins = twins(cards);
  const otherTwins = twins(others);
  return ((cards | cardTwins) & ~(others | otherTwins)) | (cards & cardTwins & ~(others & otherTwins));
}

/**
 * The kinds with a vacancy: more cards face up than `guests`, of the other colour, lying on them.
 *
 * A run can always hop between the two cards of a kind, so it does not matter which of them it lies on. Either
 * card can be uncovered, and either guest can be taken in, exactly when the kind has a vacancy.
 */
export function vacancies(hosts: number, guests: number): number {
  return outnumbering(hosts, guests << 1);
}
