import type { RuleBook } from '../rule-book.ts';

export interface PyramidRules {
  readonly game: 'pyramid';
  readonly passes: 3 | 1;
  /** Which cards must go for the game to be won. */
  readonly clear: 'pyramid' | 'all';
}

export const PYRAMID_BOOK: RuleBook<PyramidRules> = {
  name: 'Pyramid',
  choices: { game: ['pyramid'], passes: [3, 1], clear: ['pyramid', 'all'] },
  presets: {
    pyramid: { game: 'pyramid', passes: 3, clear: 'pyramid' },
    classicPyramid: { game: 'pyramid', passes: 1, clear: 'all' },
  },
};
