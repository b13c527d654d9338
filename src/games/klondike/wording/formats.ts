import type { Sentences } from '../../../engine/words.ts';
import type { FormatProblem } from '../codes.ts';

type Problems = Sentences<FormatProblem>;

const en: Problems = {
  'digit-count': ({ count }) =>
    `There are ${count} digits, not 156. Each card takes three, such as 072 for 7D.`,
  'not-pysol': ({ card }) =>
    `${card} is out of place. PySol's layout has 24 cards after "Talon:", and columns of 1 to 7 cards with all but the last in < >.`,
};

const nb: Problems = {
  'digit-count': ({ count }) => `Det er ${count} sifre, ikke 156. Hvert kort har tre, som 072 for 7D.`,
  'not-pysol': ({ card }) =>
    `${card} står på feil sted. PySol har 24 kort etter «Talon:», og kolonner på 1 til 7 kort der alle unntatt det siste står i < >.`,
};

export const formatWords = { nb: { problems: nb }, en: { problems: en } };
