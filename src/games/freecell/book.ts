import type { RuleBook } from '../../engine/rule-book.ts';
import type { FreeCellRules } from './rules.ts';
import { names } from './wording/names.ts';

export const book: RuleBook<FreeCellRules> = {
  game: 'freecell',
  names,
  choices: {},
  presets: { freecell: { game: 'freecell' } },
};
