import type { Names } from '../../../engine/rule-book.ts';

const en: Names = {
  game: 'FreeCell',
  presets: {
    freecell: { name: 'FreeCell', help: 'Every card is on show' },
  },
  rules: {},
};

const nb: Names = {
  game: 'FreeCell',
  presets: {
    freecell: { name: 'FreeCell', help: 'Du ser alle kortene' },
  },
  rules: {},
};

export const names = { nb, en };
