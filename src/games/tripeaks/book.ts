import type { RuleBook } from '../../engine/rule-book.ts';

export interface TriPeaksRules {
  readonly game: 'tripeaks';
  readonly scoring: 'standard' | 'none';
}

export const book: RuleBook<TriPeaksRules> = {
  game: 'tripeaks',
  isFromKit: true,
  choices: { scoring: ['standard', 'none'] },
  presets: { tripeaks: { game: 'tripeaks', scoring: 'standard' } },
  sideRules: ['scoring'],
  names: {
    en: {
      game: 'TriPeaks',
      about: 'Clear three peaks, one rank up or down at a time.',
      presets: { tripeaks: { name: 'TriPeaks', help: 'Clear the three peaks' } },
      rules: { scoring: { name: 'Scoring', values: { standard: 'Standard', none: 'None' } } },
    },
    nb: {
      game: 'Tre topper',
      about: 'Ta ned tre topper ved å gå ett hakk opp eller ned.',
      inSentence: () => 'tre topper',
      presets: { tripeaks: { name: 'Tre topper', help: 'Ta ned alle tre toppene' } },
      rules: { scoring: { name: 'Poeng', values: { standard: 'Vanlig', none: 'Ingen' } } },
    },
  },
};
