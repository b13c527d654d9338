import { type Card, cardOf, type Suit } from '../../cards/card.ts';
import type { Known } from '../../engine/layout.ts';

/** A rank or a suit as it is written. D and K can be either, and a part that is neither was not understood. */
export interface Part {
  readonly text: string;
  readonly rank?: number;
  readonly suit?: Suit;
  /** It is half of the mark for a card that is not known. */
  readonly isUnknown?: boolean;
}

const RANK_NAMES = [
  'a e ace ess',
  '2 two deuce to toer',
  '3 three tre treer',
  '4 four fire firer',
  '5 five fem femmer',
  '6 six seks sekser',
  '7 seven sju syv sjuer syver',
  '8 eight åtte aatte atte åtter',
  '9 nine ni nier',
  '10 t ten ti tier 🔟',
  'j kn jack knave knekt',
  'q d queen dame dronning',
  'k king konge',
];
const SUIT_NAMES: Record<Suit, string> = {
  C: 'c k kl club clubs kløver klover kloever klöver ♣ ♧',
  D: 'd r ru diamond diamonds ruter ♦ ♢',
  H: 'h hj heart hearts hjerter hjerte ♥ ♡ ❤',
  S: 's sp spade spades spar ♠ ♤',
};

const RANK_BY_NAME = new Map(
  RANK_NAMES.flatMap((names, index) => names.split(' ').map((name) => [name, index + 1] as const)),
);
const SUIT_BY_NAME = new Map(
  Object.entries(SUIT_NAMES).flatMap(([suit, names]) =>
    names.split(' ').map((name) => [name, suit as Suit] as const),
  ),
);
const NAMES = [...RANK_BY_NAME.keys(), ...SUIT_BY_NAME.keys()];
const PART = new RegExp(
  `${NAMES.toSorted((one, other) => other.length - one.length).join('|')}|\\?\\?|.`,
  'gisu',
);

const HALF_UNKNOWN: Part = { text: '?', isUnknown: true };

/** One question mark is an unknown card only by itself. In a word, it is what is left of a lost suit symbol. */
export function partsOf(word: string): Part[] {
  if (word === '?') return [HALF_UNKNOWN, { ...HALF_UNKNOWN, text: '' }];
  return (word.match(PART) ?? []).flatMap((text) => {
    if (text === '??') return [HALF_UNKNOWN, HALF_UNKNOWN];
    const name = text.toLowerCase();
    return { text, rank: RANK_BY_NAME.get(name), suit: SUIT_BY_NAME.get(name) };
  });
}

export function isKnown({ rank, suit, isUnknown = false }: Part): boolean {
  return isUnknown || rank !== undefined || suit !== undefined;
}

/** The cards that two parts can spell, in either order. Only K with D gives two. */
export function readingsOf(first: Part, second: Part): Known[] {
  if (first.isUnknown && second.isUnknown) return [null];
  const spelt = ({ rank }: Part, { suit }: Part): Card[] => (rank && suit ? [cardOf(rank, suit)] : []);
  return [...new Set([...spelt(first, second), ...spelt(second, first)])];
}
