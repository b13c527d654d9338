import type { RuleBook } from '../../engine/rule-book.ts';
import { COLUMN_COUNT, FIRST_LONG_COLUMNS, spiderCards, type SpiderRules, SUIT_COUNTS } from './rules.ts';
import { names } from './wording/names.ts';

export const book: RuleBook<SpiderRules> = {
  game: 'spider',
  names,
  choices: { suits: SUIT_COUNTS, scoring: ['standard', 'none'] },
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
