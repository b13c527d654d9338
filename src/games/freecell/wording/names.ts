import type { Names } from '../../../engine/rule-book.ts';

const en: Names = {
  game: 'FreeCell',
  about: 'Nothing is hidden, and nearly every deal can be won.',
  presets: {
    freecell: { name: 'FreeCell', help: 'Every card is on show' },
  },
  rules: {},
};

const nb: Names = {
  game: 'FreeCell',
  about: 'Ingenting er skjult, og nesten alle kan gå opp.',
  presets: {
    freecell: { name: 'FreeCell', help: 'Du ser alle kortene' },
  },
  rules: {},
};

export const names = { nb, en };
