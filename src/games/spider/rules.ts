import { type Card, RANKS, type Suit } from '../../cards/card.ts';

export const SUIT_COUNTS = [1, 2, 4] as const;

export interface SpiderRules {
  readonly game: 'spider';
  readonly suits: (typeof SUIT_COUNTS)[number];
  readonly scoring: 'standard' | 'none';
}

const SUITS_IN_USE: readonly Suit[] = ['S', 'H', 'D', 'C'];
export const SETS = 8;
export const COLUMN_COUNT = 10;
export const FIRST_LONG_COLUMNS = [1, 2, 3, 4];

/** Eight sets from ace to king, in the order that every numbered shuffle starts from. */
export function spiderCards({ suits }: Pick<SpiderRules, 'suits'>): Card[] {
  return Array.from({ length: SETS }, (_, set) =>
    RANKS.map((rank): Card => `${rank}${SUITS_IN_USE[set % suits]!}`),
  ).flat();
}
