import { type Card, rankOf, suitOf } from '../../src/cards/card.ts';

/** Thirteen ranks, then clubs, diamonds, hearts and spades. */
function speller(names: string, pattern: string) {
  const words = names.split(' ');
  return (card: Card): string =>
    pattern.replace(
      /[RS]/g,
      (part) => words[part === 'R' ? rankOf(card) - 1 : 13 + 'CDHS'.indexOf(suitOf(card))],
    );
}

const NUMBERS = '2 3 4 5 6 7 8 9 10';
const ENGLISH =
  'ace two three four five six seven eight nine ten jack queen king clubs diamonds hearts spades';
const NORWEGIAN = 'ess to tre fire fem seks sju åtte ni ti knekt dame konge kløver ruter hjerter spar';

export const SPELLINGS = {
  'the notation': (card: Card): string => card,
  'symbols after': speller(`A ${NUMBERS} J Q K ♣ ♦ ♥ ♠`, 'RS'),
  'symbols before and apart': speller(`A ${NUMBERS} J Q K ♣ ♦ ♥ ♠`, 'S R'),
  emoji: speller(`E ${NUMBERS} Kn D K ♣\uFE0F ♦\uFE0F ❤\uFE0F ♠\uFE0F`, 'SR'),
  outlines: speller(`A ${NUMBERS} J Q K ♧ ♢ ♡ ♤`, 'R S'),
  'English letters, suit first': speller(`A ${NUMBERS} J Q K C D H S`, 'SR'),
  'Norwegian letters, suit first': speller(`E ${NUMBERS} Kn D K K R H S`, 'SR'),
  'Norwegian letters, rank first': speller(`E ${NUMBERS} Kn D K K R H S`, 'RS'),
  'short Norwegian suits': speller(`E ${NUMBERS} Kn D K Kl Ru Hj Sp`, 'S R'),
  'English names': speller(ENGLISH, 'R of S'),
  'Norwegian names': speller(NORWEGIAN, 'S R'),
  'Norwegian compounds': speller(NORWEGIAN.replace('sju', 'syv'), 'SR'),
  'decomposed letters': speller(NORWEGIAN.normalize('NFD').replace('ø', 'o\u0338'), 'S-R'),
};

export function wrapped(text: string, width: number): string {
  return text.replaceAll(new RegExp(`(.{1,${width}})(?: |$)`, 'gu'), '$1\n');
}
