import type { Names } from '../../../engine/rule-book.ts';

const en: Names = {
  game: 'Pyramid',
  about: 'Quick to play: find pairs that add up to 13.',
  presets: {
    pyramid: { name: 'Pyramid', help: 'Three passes to clear the pyramid' },
    classicPyramid: { name: 'Classic Pyramid', help: 'One pass, and all 52 must go' },
  },
  rules: {
    passes: { name: 'Passes through the stock' },
    clear: { name: 'Cards that must go', values: { pyramid: 'The pyramid', all: 'All 52' } },
  },
};

const nb: Names = {
  game: 'Pyramide',
  about: 'Fort gjort: Finn par som blir 13 til sammen.',
  inSentence: () => 'pyramidekabal',
  presets: {
    pyramid: { name: 'Pyramide', help: 'Tøm pyramiden på tre gjennomganger' },
    classicPyramid: { name: 'Klassisk pyramide', help: 'Én gjennomgang, og alle 52 skal bort' },
  },
  rules: {
    passes: { name: 'Gjennomganger av trekkbunken' },
    clear: { name: 'Kort som skal bort', values: { pyramid: 'Pyramiden', all: 'Alle 52' } },
  },
};

export const names = { nb, en };
