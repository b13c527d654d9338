import type { RuleBook } from '../../engine/rule-book.ts';

export interface GolfRules {
  readonly game: 'golf';
  readonly scoring: 'standard' | 'none';
}

export const book: RuleBook<GolfRules> = {
  game: 'golf',
  isFromKit: true,
  choices: { scoring: ['standard', 'none'] },
  presets: { golf: { game: 'golf', scoring: 'standard' } },
  sideRules: ['scoring'],
  names: {
    en: {
      game: 'Golf',
      about: 'A few minutes: plan long runs with all 35 cards on show.',
      presets: { golf: { name: 'Golf', help: 'Clear the seven columns' } },
      rules: { scoring: { name: 'Scoring', values: { standard: 'Standard', none: 'None' } } },
    },
    nb: {
      game: 'Golf',
      about: 'Noen få minutter: Finn lange rekker blant 35 åpne kort.',
      inSentence: () => 'golf',
      presets: { golf: { name: 'Golf', help: 'Tøm de sju kolonnene' } },
      rules: { scoring: { name: 'Poeng', values: { standard: 'Vanlig', none: 'Ingen' } } },
    },
  },
};
