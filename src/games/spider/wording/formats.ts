import type { Sentences } from '../../../engine/words.ts';
import type { UnclearStock } from '../codes.ts';

const en: Sentences<UnclearStock> = {
  'stock-by-deal-or-column': () =>
    'The stock has ten lines of five cards, which can be one for each column, or the cards in the order they are dealt. Write it as five lines of ten, one for each deal.',
};

const nb: Sentences<UnclearStock> = {
  'stock-by-deal-or-column': () =>
    'Trekkbunken har ti linjer med fem kort. Det kan være én linje for hver kolonne, eller kortene slik de deles ut. Skriv den som fem linjer med ti kort, én for hver rad som deles ut.',
};

export const formatWords = { nb: { problems: nb }, en: { problems: en } };
