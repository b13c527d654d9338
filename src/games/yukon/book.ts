import type { RuleBook } from '../../engine/rule-book.ts';

export interface YukonRules {
  readonly game: 'yukon';
}

export const book: RuleBook<YukonRules> = {
  game: 'yukon',
  isFromKit: true,
  choices: {},
  presets: { yukon: { game: 'yukon' } },
  names: {
    en: {
      game: 'Yukon',
      about: 'No stock, and any face-up card moves with all on top of it.',
      presets: { yukon: { name: 'Yukon', help: 'Any face-up card can be moved' } },
      rules: {},
    },
    nb: {
      game: 'Yukon',
      about: 'Ingen trekkbunke, og alle åpne kort kan flyttes.',
      inSentence: () => 'yukon',
      presets: { yukon: { name: 'Yukon', help: 'Alle åpne kort kan flyttes' } },
      rules: {},
    },
  },
};
