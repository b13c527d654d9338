import type { Names } from '../../../engine/rule-book.ts';

const en: Names = {
  game: 'FreeCell',
  about: 'Nothing is hidden, so it pays to think ahead.',
  presets: {
    freecell: { name: 'FreeCell', help: 'Four cells' },
    threeCells: { name: 'FreeCell 3', help: 'Three cells' },
    twoCells: { name: 'FreeCell 2', help: 'Two cells' },
    oneCell: { name: 'FreeCell 1', help: 'One cell' },
  },
  rules: {
    cells: { name: 'Cells', help: 'How many cells there are to put a card aside in.' },
  },
};

const nb: Names = {
  game: 'FreeCell',
  about: 'Ingenting er skjult, så du kan tenke langt fram.',
  presets: {
    freecell: { name: 'FreeCell', help: 'Fire friplasser' },
    threeCells: { name: 'FreeCell 3', help: 'Tre friplasser' },
    twoCells: { name: 'FreeCell 2', help: 'To friplasser' },
    oneCell: { name: 'FreeCell 1', help: 'Én friplass' },
  },
  rules: {
    cells: { name: 'Friplasser', help: 'Hvor mange kort du kan legge til side.' },
  },
};

export const names = { nb, en };
