import type { Sentences } from '../../../engine/words.ts';
import { clipped } from '../../../wording/text.ts';
import type { FormatProblem, WritingProblem } from '../codes.ts';

type Problems = Sentences<FormatProblem | WritingProblem>;

const en: Problems = {
  'digit-count': ({ count }) =>
    `There are ${count} digits, not 156. Each card takes three, such as 072 for 7D.`,
  'not-pysol': ({ card }) =>
    `${card} is out of place. PySol's layout has 24 cards after "Talon:", and columns of 1 to 7 cards with all but the last in < >.`,
  'unknown-pile': ({ name }) =>
    `Klondike has no "${clipped(name)}". It has "tableau piles", "stock", "waste" and "foundations".`,
  'repeated-pile': ({ name }) => `"${clipped(name)}" is given more than once.`,
  'not-a-pile': ({ name }) =>
    `"${clipped(name)}" has the wrong shape. A pile is a list of cards, and "tableau piles" is a list of piles.`,
  'face-down-on-face-up': ({ column, card }) =>
    `${card} cannot lie face down on a face-up card in column ${column}. A suit in lower case means face down.`,
  'broken-foundation': ({ card, needs }) => `${card} cannot be on its foundation before ${needs}.`,
  'needs-fresh-deal': ({ format }) =>
    `The format "${format}" holds only a fresh deal, and this game is under way. Use "solvitaire" or "position".`,
  'needs-first-pass': ({ pass }) =>
    `The format "solvitaire" cannot say that this is pass ${pass} through the stock. Use "position".`,
};

const nb: Problems = {
  'digit-count': ({ count }) => `Det er ${count} sifre, ikke 156. Hvert kort har tre, som 072 for 7D.`,
  'not-pysol': ({ card }) =>
    `${card} står på feil sted. PySol har 24 kort etter «Talon:», og kolonner på 1 til 7 kort der alle unntatt det siste står i < >.`,
  'unknown-pile': ({ name }) =>
    `«${clipped(name)}» finnes ikke i denne kabalen. Den har «tableau piles», «stock», «waste» og «foundations».`,
  'repeated-pile': ({ name }) => `«${clipped(name)}» står flere ganger.`,
  'not-a-pile': ({ name }) =>
    `«${clipped(name)}» har feil form. En bunke er en liste med kort, og «tableau piles» er en liste med bunker.`,
  'face-down-on-face-up': ({ column, card }) =>
    `${card} kan ikke ligge skjult oppå et åpent kort i kolonne ${column}. Farge med liten bokstav betyr at kortet er skjult.`,
  'broken-foundation': ({ card, needs }) => `${card} kan ikke ligge i grunnbunken før ${needs}.`,
  'needs-fresh-deal': ({ format }) =>
    `Formatet «${format}» har bare plass til en ny utdeling, og denne kabalen er påbegynt. Bruk «solvitaire» eller «position».`,
  'needs-first-pass': ({ pass }) =>
    `Formatet «solvitaire» kan ikke vise at dette er gjennomgang nummer ${pass}. Bruk «position».`,
};

export const formatWords = { nb: { problems: nb }, en: { problems: en } };
