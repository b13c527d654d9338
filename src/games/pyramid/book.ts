import type { RuleBook } from '../../engine/rule-book.ts';
import type { PyramidRules } from './rules.ts';
import { names } from './wording/names.ts';

export const book: RuleBook<PyramidRules> = {
  game: 'pyramid',
  names,
  choices: { passes: [3, 1], clear: ['pyramid', 'all'] },
  presets: {
    pyramid: { game: 'pyramid', passes: 3, clear: 'pyramid' },
    classicPyramid: { game: 'pyramid', passes: 1, clear: 'all' },
  },
};
