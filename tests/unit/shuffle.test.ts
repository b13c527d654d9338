import { createHash } from 'node:crypto';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { ORDERED_DECK } from '../../src/cards/card.ts';
import { Random, uniformBelow } from '../../src/cards/random.ts';
import { numberedDeck, randomDealNumber } from '../../src/cards/shuffle.ts';

// The pinned values come from a separate implementation. If one fails, every shared deal number has changed.
describe('deal numbers', () => {
  it.each([
    [0, [3737715805, 2584255861, 2876756834, 3286328325, 1553311962]],
    [1, [1695105466, 1423115009, 634581793, 1068227753, 716759206]],
    [999_999_999, [2146326990, 1315239048, 331810454, 3118125274, 2563186327]],
  ])('pins the generator for seed %i', (seed, words) => {
    const random = new Random(seed);
    expect(words.map(() => random.next())).toEqual(words);
  });

  it.each([
    [
      1,
      '8D QD JD 3S 8C 2C JC AD TS 9D 7C 7S 3D KS 2D 6C 5C JH QH TC 9S 3H 4C 2H TH 9C JS 9H 5H KD AH 4D 6H 7H QS 5D 4H QC 6D KH 8S 2S 4S 8H AC AS KC TD 7D 5S 6S 3C',
    ],
    [
      2,
      '6S KS 7H 7D 8H 7S AD AC TC AH JD 8D 6D 4S KH 8S 3H 8C 9H TD 3D 9S 5C 2S 5S 2C 6H 9D 2D 3S 5D JS 7C KC 9C JH KD 4C 4D TH 2H 6C TS 5H QH QC AS QD 4H JC 3C QS',
    ],
    [
      42,
      'TC 6S 5H JH 7S JS QS AC 3D 4D 7C 4H 2D 4C 5D 7D 6C 9D 8S 7H 8D 3H KS KC 6D QH AS 9H 8C 2S JD 8H KD 2C KH 4S QC TD AD 5C 5S 2H 6H TS AH 9S QD 3S JC TH 9C 3C',
    ],
    [
      123456789,
      'QS KD 7S 2C TD AC 2S KH 2H 6C 6S 8H 9C JS QC TC 6H 7H 9D TH QD 7D 2D 5D AH AD KC 6D 5C 3D 8D 5H JD 3H QH JH 4D AS 5S 8S 3C 7C 8C 4S 4C 3S KS TS 9S JC 9H 4H',
    ],
    [
      999999999,
      '6D 4D KH AC 3H AH 5H 7D KD 4H TD KS AS 8D 3D 7H 4S 5D JH 2S TC 6S JD 2D 6H 5S 7S QH 9H 9S 8S 2H 2C JS 4C JC TH 9C QS QD 7C QC 3S AD 9D 6C KC 8C 8H 5C TS 3C',
    ],
  ])('pins deal %i', (number, deck) => {
    expect(numberedDeck(number).join(' ')).toBe(deck);
  });

  it('pins the first ten thousand deals', () => {
    const lines = Array.from({ length: 10_000 }, (_, index) => numberedDeck(index + 1).join(' '));
    expect(createHash('sha256').update(lines.join('\n')).digest('hex')).toBe(
      '049183cbef65910e4bfa6056724d738b245425645124deb8302f37a53ae797b5',
    );
  });

  it.each([0, -1, 1.5, 1_000_000_000, NaN])('refuses %d', (number) => {
    expect(() => numberedDeck(number)).toThrow(/from 1 to 999999999/);
  });
});

describe('uniformity', () => {
  const DEALS = 26_000;

  /** How far a 52 by 52 table of counts is from even, in standard deviations of chi-square. */
  function unevenness(counts: Uint32Array, degreesOfFreedom: number, scale = 1) {
    const expected = counts.reduce((sum, count) => sum + count) / counts.length;
    const chiSquare = scale * counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
    return Math.abs(chiSquare - degreesOfFreedom) / Math.sqrt(2 * degreesOfFreedom);
  }

  describe.each([1, 999_000_000])('from deal %i', (first) => {
    const decks = Array.from({ length: DEALS }, (_, index) =>
      numberedDeck(first + index).map((card) => ORDERED_DECK.indexOf(card)),
    );

    it('puts every card in every place equally often', () => {
      const counts = new Uint32Array(52 * 52);
      for (const deck of decks) deck.forEach((card, place) => counts[card * 52 + place]++);
      // A deck fills each row and each column once, which inflates the statistic by 52/51.
      expect(unevenness(counts, 51 * 51, 51 / 52)).toBeLessThan(4);
    });

    // The last place is filled by the generator's first word, where weak seeding would show most.
    it.each([0, 27, 50, 51])('makes place %i independent of the previous deal', (place) => {
      const counts = new Uint32Array(52 * 52);
      for (let index = 1; index < DEALS; index++)
        counts[decks[index - 1][place] * 52 + decks[index][place]]++;
      expect(unevenness(counts, 52 * 52 - 1)).toBeLessThan(4);
    });
  });

  it('throws away exactly the words that would favour small results', () => {
    const lastFairWord = 4_294_967_247;
    const words = [lastFairWord + 1, 2 ** 32 - 1, lastFairWord];
    expect(uniformBelow(52, () => words.shift()!)).toBe(51);
    expect(words).toEqual([]);
  });
});

describe('a random deal number', () => {
  afterEach(() => vi.restoreAllMocks());

  it.each([
    [0, 1],
    [999_999_998, 999_999_999],
  ])('turns the secure word %i into deal %i', (word, number) => {
    vi.spyOn(crypto, 'getRandomValues').mockReturnValue(Uint32Array.of(word));
    expect(randomDealNumber()).toBe(number);
  });
});
