import { type RuleBook, rulesFrom } from '../../engine/rule-book.ts';
import { DRAWS, type KlondikeRules, PASSES, PRESETS, SCORINGS } from './rules.ts';
import { names } from './wording/names.ts';

export const book: RuleBook<KlondikeRules> = {
  game: 'klondike',
  names,
  hasPuzzles: true,
  choices: {
    draw: DRAWS,
    passes: PASSES,
    takeBack: [true, false],
    scoring: SCORINGS,
    timed: [true, false],
    openCards: [true, false],
  },
  presets: PRESETS,
  sideRules: ['scoring', 'timed', 'openCards'],
  settled: (rules) => ({ ...rules, timed: rules.timed && rules.scoring === 'standard' }),
};

/** The classic rules with some changed. Throws on a rule or value that Klondike does not have. */
export function klondikeRules(changes: Partial<KlondikeRules> = {}): KlondikeRules {
  return rulesFrom(book, changes);
}
