import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ORDERED_DECK } from '../../src/cards/card.ts';
import { makeDeck, parseDealNumber, parseDeck } from '../../src/formats/deck.ts';
import { makeMoves, parseMoves } from '../../src/formats/moves.ts';
import { errorOf, valueOf } from '../support/results.ts';

const LINE = ORDERED_DECK.join(' ');
const SEEDED = { seed: 52, numRuns: 300 };

describe('a deck line', () => {
  it('reads back any deck that is written', () => {
    const decks = fc.shuffledSubarray([...ORDERED_DECK], { minLength: 52 });
    fc.assert(
      fc.property(decks, (deck) => {
        expect(valueOf(parseDeck(makeDeck(deck)))).toEqual(deck);
      }),
      SEEDED,
    );
  });

  it.each([
    ['in lower case', LINE.toLowerCase()],
    ['with commas', ORDERED_DECK.join(', ')],
    ['on many lines, with a byte order mark', `\uFEFF${ORDERED_DECK.join('\r\n')}\r\n`],
    ['with no-break spaces', ORDERED_DECK.join('\u00A0')],
    ['with 10 for T', LINE.replaceAll('T', '10')],
    ['run together', ORDERED_DECK.join('')],
    ['run together with 10 for T', ORDERED_DECK.join('').replaceAll('T', '10')],
  ])('is read %s', (_, text) => {
    expect(valueOf(parseDeck(text))).toEqual(ORDERED_DECK);
  });

  it.each([
    ['nothing', '', { code: 'not-a-deck', count: 0 }],
    ['a card too few', LINE.slice(3), { code: 'not-a-deck', count: 51, missing: ['AC'], doubled: [] }],
    ['a card too many', `${LINE} 5D`, { code: 'not-a-deck', count: 53, missing: [], doubled: ['5D'] }],
    [
      'a card twice',
      LINE.replace('2C', 'AC'),
      { code: 'not-a-deck', count: 52, missing: ['2C'], doubled: ['AC'] },
    ],
    ['a slip', LINE.replace('3C', '1C'), { code: 'not-a-card', number: 3, text: '1C' }],
    ['a cut link', ORDERED_DECK.join('').slice(0, -1), { code: 'not-a-card', number: 52, text: 'K' }],
  ])('names the fault in %s', (_, text, problem) => {
    expect(errorOf(parseDeck(text))).toMatchObject(problem);
  });

  it('never reads a damaged line as another deck', () => {
    const slips = fc.property(
      fc.nat(LINE.length),
      fc.nat(2),
      fc.string({ maxLength: 2 }),
      (at, cut, typed) => {
        const deck = parseDeck(LINE.slice(0, at) + typed + LINE.slice(at + cut));
        return !deck.ok || makeDeck(deck.value) === LINE;
      },
    );
    expect(fc.check(slips, { ...SEEDED, numRuns: 3000 }).counterexample).toBeNull();
  });
});

describe('a deal number', () => {
  it.each([
    ['1', 1],
    [' #42 ', 42],
    ['007', 7],
    ['1,234,567', 1_234_567],
    ['999\u00A0999\u00A0999', 999_999_999],
  ])('reads %j', (text, number) => {
    expect(valueOf(parseDealNumber(text))).toBe(number);
  });

  it.each(['', '0', '-5', '1.5', '1,5', '1 2', '1e3', '0x10', '12a', '1000000000'])('refuses %j', (text) => {
    expect(errorOf(parseDealNumber(text))).toEqual({ code: 'bad-deal-number', text });
  });
});

describe('moves', () => {
  it('are read in any case and spacing', () => {
    expect(makeMoves(valueOf(parseMoves(' D,8h-3;\r\n10s-F\td ')))).toBe('d 8H-3 TS-f d');
    expect(valueOf(parseMoves(' '))).toEqual([]);
  });

  it.each(['dd', '8H', '8H-', '8H3', '1H-3', '8X-3', '8H-ff', '8H-03', '8H--1', '8H-1.5'])(
    'do not include %s',
    (text) => {
      expect(errorOf(parseMoves(`d ${text} d`))).toEqual({ code: 'not-a-move', number: 2, text });
    },
  );

  it('are never dropped from a line that is accepted', () => {
    const word = fc.oneof(fc.constantFrom('d', '8H-3', 'as-F'), fc.stringMatching(/^[-dfAT0-9HS]{1,4}$/));
    const lines = fc.property(fc.array(word, { maxLength: 4 }), (words) => {
      const moves = parseMoves(words.join(' '));
      return !moves.ok || makeMoves(moves.value).toUpperCase() === words.join(' ').toUpperCase();
    });
    expect(fc.check(lines, SEEDED).counterexample).toBeNull();
  });
});
