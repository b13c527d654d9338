export const SUITS = ['C', 'D', 'H', 'S'] as const;
export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;

export type Suit = (typeof SUITS)[number];
export type RankLetter = (typeof RANKS)[number];
/** A card in the project's notation, such as `8H`. */
export type Card = `${RankLetter}${Suit}`;

export const ACE = 1;
export const KING = 13;
export const WHOLE_DECK = 52;

/** The 52 cards in the order that every numbered shuffle starts from: AC to KC, then D, H and S. */
export const ORDERED_DECK: readonly Card[] = SUITS.flatMap((suit) =>
  RANKS.map((rank): Card => `${rank}${suit}`),
);

const RANK_BY_CHARACTER = new Uint8Array(128);
RANKS.forEach((letter, index) => (RANK_BY_CHARACTER[letter.charCodeAt(0)] = index + 1));

/** 1 for an ace, up to 13 for a king. */
export function rankOf(card: Card): number {
  return RANK_BY_CHARACTER[card.charCodeAt(0)]!;
}

export function suitOf(card: Card): Suit {
  return card[1] as Suit;
}

export function isRed(card: Card): boolean {
  return card[1] === 'D' || card[1] === 'H';
}

export function cardOf(rank: number, suit: Suit): Card {
  const card = rank >= ACE && rank <= KING ? ORDERED_DECK[SUITS.indexOf(suit) * KING + rank - 1] : undefined;
  if (card === undefined) throw new RangeError(`No card has rank ${rank} and suit ${suit}`);
  return card;
}

const ALL_CARDS: ReadonlySet<unknown> = new Set(ORDERED_DECK);

export function isCard(value: unknown): value is Card {
  return ALL_CARDS.has(value);
}
