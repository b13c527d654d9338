import type { Names } from '../../../engine/rule-book.ts';
import type { SpiderRules } from '../rules.ts';

const en: Names<SpiderRules> = {
  game: 'Spider',
  about: 'A long game: sort 104 cards from king to ace.',
  inSentence: ({ suits }) => `Spider${suits ? ` with ${suits === 1 ? '1 suit' : `${suits} suits`}` : ''}`,
  presets: {
    oneSuit: { name: 'Spider 1', help: 'One suit' },
    twoSuits: { name: 'Spider 2', help: 'Two suits' },
    fourSuits: { name: 'Spider 4', help: 'All four suits' },
  },
  rules: {
    suits: { name: 'Suits', help: 'How many suits are in play.' },
    scoring: { name: 'Scoring', values: { standard: 'Standard', none: 'None' } },
  },
};

const nb: Names<SpiderRules> = {
  game: 'Edderkopp',
  about: 'En lang kabal: Sorter 104 kort fra konge til ess.',
  inSentence: ({ suits }) =>
    `edderkoppkabal${suits ? ` med ${suits === 1 ? 'én farge' : `${suits} farger`}` : ''}`,
  presets: {
    oneSuit: { name: 'Edderkopp 1', help: 'Bare spar' },
    twoSuits: { name: 'Edderkopp 2', help: 'Spar og hjerter' },
    fourSuits: { name: 'Edderkopp 4', help: 'Alle fire fargene' },
  },
  rules: {
    suits: { name: 'Farger', help: 'Hvor mange farger som er med.' },
    scoring: { name: 'Poeng', values: { standard: 'Vanlig', none: 'Ingen' } },
  },
};

export const names = { nb, en };
