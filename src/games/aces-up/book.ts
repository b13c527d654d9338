import type { RuleBook } from '../../engine/rule-book.ts';

export interface AcesUpRules {
  readonly game: 'aces-up';
}

export const book: RuleBook<AcesUpRules> = {
  game: 'aces-up',
  isFromKit: true,
  choices: {},
  presets: { acesUp: { game: 'aces-up' } },
  names: {
    en: {
      game: 'Aces Up',
      about: 'Learnt in a minute: remove cards until only aces are left.',
      presets: { acesUp: { name: 'Aces Up', help: 'Only the four aces may be left' } },
      rules: {},
    },
    nb: {
      game: 'Fire ess',
      about: 'Lært på et minutt: Ta bort kort til bare essene er igjen.',
      inSentence: () => 'fire ess',
      presets: { acesUp: { name: 'Fire ess', help: 'Bare de fire essene skal bli igjen' } },
      rules: {},
    },
  },
};
