import fc from 'fast-check';
import { expect, it } from 'vitest';
import { STYLES } from '../../src/advice/advice.ts';
import { Random } from '../../src/cards/random.ts';
import { viewOf } from '../../src/games/klondike/view.ts';
import { deal, hint } from '../../src/index.ts';
import { withUnseenShuffled } from '../support/advice.ts';
import { after, randomPlay, RULE_SETS } from '../support/positions.ts';
import { sampleOfRuleSets } from '../support/thorough.ts';

it('gives the same hint, reason and chance however the unseen cards lie', () => {
  const games = fc.record({
    rules: fc.constantFrom(...RULE_SETS),
    scoring: fc.constantFrom('none', 'vegas'),
    number: fc.integer({ min: 1, max: 999_999_999 }),
    length: fc.integer({ min: 0, max: 80 }),
    seed: fc.nat(),
    style: fc.constantFrom(...STYLES),
  });
  fc.assert(
    fc.property(games, ({ rules, scoring, number, length, seed, style }) => {
      const random = new Random(seed);
      const first = deal(number, { ...rules, scoring });
      const position = [...randomPlay(first, random, length)].at(-1)?.position ?? first;
      expect(hint(withUnseenShuffled(position, random), { seed, style })).toEqual(
        hint(position, { seed, style }),
      );
    }),
    { seed: 4, numRuns: 300 },
  );
});

it.each(sampleOfRuleSets(RULE_SETS))(
  'stays fair along a whole game of draw $draw, $passes passes, take-back $takeBack',
  (rules) => {
    const random = new Random(1);
    let position = deal(11, rules);
    for (let given = hint(position); given.moves.length > 0; given = hint(position)) {
      const other = withUnseenShuffled(position, random);
      expect(hint(other)).toEqual(given);
      // No move of a hint may count on a card that an earlier move of it shows.
      expect(() => after(other, given.moves)).not.toThrow();
      position = after(position, given.moves);
    }
  },
);

it('is as fair at the strong effort', () => {
  const random = new Random(3);
  for (const number of [1, 2, 3, 4]) {
    const position = after(deal(number, { draw: 3, takeBack: true }), 'd d d d d d d d');
    const strong = { effort: 'strong' } as const;
    expect(hint(withUnseenShuffled(position, random), strong)).toEqual(hint(position, strong));
  }
});

it('would notice a peek: with open cards, the hidden ones change the hint', () => {
  const position = deal(3, { draw: 3, openCards: true });
  const random = new Random(2);
  const hints = Array.from({ length: 8 }, () => JSON.stringify(hint(withUnseenShuffled(position, random))));
  expect(new Set(hints).size).toBeGreaterThan(2);
});

it('keeps unseen cards out of the view, and a stock that has been turned in it', () => {
  const first = deal(42, { draw: 3 });
  const named = (moves: string) =>
    JSON.stringify(viewOf(after(first, moves))).match(/"[A2-9TJQK][CDHS]"/g)!.length;
  expect([named(''), named('d'), named('d d d d d d d d d')]).toEqual([7, 10, 31]);
});
