import { type Card, RANKS, type Suit } from '../../cards/card.ts';
import type { RuleBook } from '../rule-book.ts';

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
export function spiderCards({ suits }: SpiderRules): Card[] {
  return Array.from({ length: SETS }, (_, set) =>
    RANKS.map((rank): Card => `${rank}${SUITS_IN_USE[set % suits]!}`),
  ).flat();
}

export const SPIDER_BOOK: RuleBook<SpiderRules> = {
  name: 'Spider',
  choices: { game: ['spider'], suits: SUIT_COUNTS, scoring: ['standard', 'none'] },
  presets: {
    oneSuit: { game: 'spider', suits: 1, scoring: 'standard' },
    twoSuits: { game: 'spider', suits: 2, scoring: 'standard' },
    fourSuits: { game: 'spider', suits: 4, scoring: 'standard' },
  },
  scoreFalls: true,
  sideRules: ['scoring'],
  cards: spiderCards,
  takesLongColumns: (columns) =>
    columns.length === FIRST_LONG_COLUMNS.length &&
    columns.every(
      (column, at) => Number.isInteger(column) && column > (columns[at - 1] ?? 0) && column <= COLUMN_COUNT,
    ),
};
