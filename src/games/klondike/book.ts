import * as v from 'valibot';
import { type Card, isCard, KING } from '../../cards/card.ts';
import { type Layouts, type RuleBook, rulesFrom } from '../../engine/rule-book.ts';
import { makeLayoutText, parseLayoutText } from './formats/layout-text.ts';
import { type KlondikeLayout, layoutProblem, looseCards, withCardsSwapped } from './layout.ts';
import { DRAWS, type KlondikeRules, PASSES, PRESETS, SCORINGS } from './rules.ts';
import { names } from './wording/names.ts';

const cards = v.array(v.custom<Card>(isCard));
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const rank = v.pipe(count, v.maxValue(KING));
const layoutSchema = v.object({
  columns: v.array(v.object({ faceDown: cards, faceUp: cards })),
  foundations: v.object({ C: rank, D: rank, H: rank, S: rank }),
  stock: cards,
  waste: cards,
  pass: count,
});

const layouts: Layouts<KlondikeRules, KlondikeLayout> = {
  isLayout: (stored): stored is KlondikeLayout => v.is(layoutSchema, stored),
  problemWith: layoutProblem,
  parse: parseLayoutText,
  write: makeLayoutText,
  looseCards,
  withCardsSwapped,
};

export const book: RuleBook<KlondikeRules> = {
  game: 'klondike',
  names,
  choices: {
    draw: DRAWS,
    passes: PASSES,
    takeBack: [true, false],
    scoring: SCORINGS,
    timed: [true, false],
    openCards: [true, false],
  },
  presets: PRESETS,
  layouts,
  sideRules: ['scoring', 'timed', 'openCards'],
  settled: (rules) => ({ ...rules, timed: rules.timed && rules.scoring === 'standard' }),
};

/** The classic rules with some changed. Throws on a rule or value that Klondike does not have. */
export function klondikeRules(changes: Partial<KlondikeRules> = {}): KlondikeRules {
  return rulesFrom(book, changes);
}
