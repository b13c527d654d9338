import type { RuleBook } from '../../engine/rule-book.ts';
import { CELL_COUNTS, type FreeCellRules, LAST_MICROSOFT_DEAL, USUAL_CELLS } from './rules.ts';
import { names } from './wording/names.ts';

export const book: RuleBook<FreeCellRules> = {
  game: 'freecell',
  names,
  choices: { cells: CELL_COUNTS },
  presets: {
    freecell: { game: 'freecell', cells: USUAL_CELLS },
    threeCells: { game: 'freecell', cells: 3 },
    twoCells: { game: 'freecell', cells: 2 },
    oneCell: { game: 'freecell', cells: 1 },
  },
  lastDealNumber: LAST_MICROSOFT_DEAL,
  addedRules: ['cells'],
};
