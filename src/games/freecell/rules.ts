import type { RuleBook } from '../rule-book.ts';

export interface FreeCellRules {
  readonly game: 'freecell';
}

export const FREECELL_BOOK: RuleBook<FreeCellRules> = {
  name: 'FreeCell',
  choices: { game: ['freecell'] },
  presets: { freecell: { game: 'freecell' } },
};
