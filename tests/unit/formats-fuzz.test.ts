import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ORDERED_DECK } from '../../src/cards/card.ts';
import type { Result } from '../../src/cards/result.ts';
import { parseDealNumber, parseDeck } from '../../src/formats/deck.ts';
import { makeLink, parseLink } from '../../src/formats/link.ts';
import { LONGEST_DEAL_BYTES } from '../../src/formats/read-deal.ts';
import { cardsOnFoundations, looseCards } from '../../src/engine/layout.ts';
import { makeLayoutWord, parseLayoutWord } from '../../src/formats/layout-word.ts';
import type { KlondikePosition } from '../../src/games/klondike/position.ts';
import {
  deal,
  describeProblem,
  legalMoves,
  makeDeal,
  makeMoves,
  numberedDeck,
  parseDeal,
  parseMoves,
  play,
  PRESETS,
} from '../../src/index.ts';
import type { Problem } from '../../src/library/released-types.ts';
import { valueOf } from '../support/results.ts';
import { SPELLINGS, wrapped } from '../support/spellings.ts';

const cardsOf = (layout) => [...looseCards(layout), ...cardsOnFoundations(layout)];
const RULES = PRESETS.classic;
const PIECES = [
  ...'0123456789ATJQKCDHSERkdhs <>[]{}",.:;-=&%#?\\\n\r\0'.split(''),
  '♠',
  '\uFE0F',
  '\uD83C',
  'ø',
  'Talon:',
  'spar',
  '"stock"',
];

function faultIn<Values extends unknown[]>(property: fc.IProperty<Values>, numRuns: number) {
  const { counterexample, errorInstance } = fc.check(property, { seed: 7052, numRuns, endOnFailure: true });
  return counterexample && `${String(errorInstance)} for ${fc.stringify(counterexample)}`;
}

const dealNumbers = fc.noBias(fc.integer({ min: 1, max: 999_999_999 }));
const positions = fc
  .tuple(dealNumbers, fc.array(fc.nat(), { maxLength: 60, size: 'max' }))
  .map(([number, choices]) =>
    choices.reduce((position: KlondikePosition, choice) => {
      const moves = legalMoves(position);
      return valueOf(play(position, moves[choice % moves.length]));
    }, deal(number)),
  );
const typedDeals = fc
  .tuple(dealNumbers, fc.constantFrom(...Object.values(SPELLINGS)), fc.constantFrom(' ', ', ', '\n', ';'))
  .map(([number, spell, gap]) => ({
    position: deal(number),
    text: wrapped(numberedDeck(number).map(spell).join(gap), 70),
  }));
const writtenDeals = fc
  .tuple(dealNumbers, fc.constantFrom('deck', 'digits', 'pysol', 'solvitaire', 'position'))
  .map(([number, format]) => ({ position: deal(number), text: valueOf(makeDeal(deal(number), format)) }));

/** One slip: up to three characters lost, and up to two pieces typed in their place. */
const slips = fc
  .tuple(fc.noBias(fc.nat()), fc.nat(3), fc.array(fc.constantFrom(...PIECES), { maxLength: 2 }))
  .map(([place, lost, typed]) => (text: string) => {
    const at = place % (text.length + 1);
    return text.slice(0, at) + typed.join('') + text.slice(at + lost);
  });

/** A refusal counts only if it can be put into words. */
function isRefused(result: Result<unknown, Problem>): result is { ok: false; error: Problem } {
  return (
    !result.ok &&
    (['en', 'nb'] as const).every(
      (language) => !/undefined|NaN/.test(describeProblem(result.error, language)),
    )
  );
}

describe('seeded fuzzing', () => {
  const parsers: Record<string, (text: string) => Result<unknown, Problem>> = {
    parseDeal,
    parseDeck,
    parseDealNumber,
    parseMoves,
    parseLayoutText: (text) => parseLayoutWord(text, ORDERED_DECK),
    parseLink: (text) => parseLink(new URLSearchParams(`position=${text}`)),
  };

  it.each(Object.entries(parsers))('gets an answer from %s for any text', (_, parse) => {
    const noise = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string({ unit: fc.constantFrom(...PIECES), size: 'medium' }),
      fc.json(),
    );
    const answers = (text: string) => parse(text).ok || isRefused(parse(text));
    expect(faultIn(fc.property(noise, answers), 250)).toBeNull();
  });

  it('refuses random bytes', () => {
    const bytes = fc.uint8Array({ maxLength: 300, size: 'max' });
    expect(
      faultIn(
        fc.property(bytes, (given) => isRefused(parseDeal(given))),
        250,
      ),
    ).toBeNull();
  });

  it.each([' ', '7', 'a.', '„', '"\\', '[', '1\n', 'AS'])(
    'is not held up by a limit’s worth of %j',
    (piece) => {
      const text = piece.repeat(LONGEST_DEAL_BYTES / piece.length - 4);
      const before = process.cpuUsage();
      expect([`${text}!`, `{\n${text}`].map((given) => parseDeal(given).ok)).toEqual([false, false]);
      // Loose enough for a slow machine. A pattern that backtracks takes far longer.
      expect(process.cpuUsage(before).user / 1e6).toBeLessThan(4);
    },
  );

  it('reads back any deal, and a damaged one as itself or not at all', () => {
    const property = fc.property(fc.oneof(typedDeals, writtenDeals), slips, ({ position, text }, slip) => {
      const damaged = parseDeal(slip(text));
      const cardsIn = (read: KlondikePosition) => cardsOf(read).join(' ');
      const isIntact = makeLayoutWord(valueOf(parseDeal(text))) === makeLayoutWord(position);
      expect(
        isIntact && (isRefused(damaged) || cardsIn(damaged.value) === cardsIn(position)),
        slip(text),
      ).toBe(true);
    });
    expect(faultIn(property, 600)).toBeNull();
  });

  it('reads back any position, and a damaged one as what it says', () => {
    const property = fc.property(
      positions,
      fc.array(slips, { minLength: 8, maxLength: 8 }),
      (position, damages) => {
        const json = valueOf(makeDeal(position, 'solvitaire'));
        expect(makeDeal(valueOf(parseDeal(json)), 'solvitaire')).toEqual({ ok: true, value: json });
        const word = makeLayoutWord(position);
        expect(makeLayoutWord(valueOf(parseDeal(word)))).toBe(word);
        return damages.every((slip) => {
          const [fromJson, fromWord] = [parseDeal(slip(json)), parseLayoutWord(slip(word), ORDERED_DECK)];
          const says = slip(word).toUpperCase().replace(/\.0+/, '.').replaceAll(/\?\??/g, '??');
          return (
            (isRefused(fromJson) || cardsOf(fromJson.value).join() === cardsOf(position).join()) &&
            (isRefused(fromWord) || makeLayoutWord(fromWord.value) === says)
          );
        });
      },
    );
    expect(faultIn(property, 80)).toBeNull();
  });

  it('reads a damaged link as the same cards or not at all', () => {
    const property = fc.property(positions, fc.boolean(), slips, (layout, isDeck, slip) => {
      const cards = cardsOf(layout);
      const text = makeLink(isDeck ? { kind: 'deck', deck: cards } : { kind: 'position', layout }, RULES);
      const link = parseLink(new URLSearchParams(slip(text)));
      if (isRefused(link)) return true;
      const start = link.value?.start;
      return (
        start === undefined ||
        (start.kind === 'deck' ? start.deck : cardsOf(start.layout)).join() === cards.join()
      );
    });
    expect(faultIn(property, 250)).toBeNull();
  });

  it('reads damaged moves as what they say', () => {
    const property = fc.property(slips, (slip) => {
      const text = slip('d 8H-3 AS-f d d TC-7 KD-1');
      const moves = parseMoves(text);
      const says = text
        .toUpperCase()
        .replaceAll(/\b10(?=[CDHS])/g, 'T')
        .match(/[^\s,;]+/g)!
        .join(' ');
      return isRefused(moves) || makeMoves(moves.value).toUpperCase() === says;
    });
    expect(faultIn(property, 1000)).toBeNull();
  });
});
