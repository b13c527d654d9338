import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '../../src/cards/random.ts';
import { layoutOn, looseCards } from '../../src/engine/layout.ts';
import { spentPlaces } from '../../src/engine/outline.ts';
import { deduced } from '../../src/engine/stand-ins.ts';
import { readingsOf } from '../../src/formats/readings.ts';
import { rulesOf } from '../../src/games/books.ts';
import {
  deal,
  describeProblem,
  legalMoves,
  makeDeal,
  parseSketch,
  play,
  replay,
  solve,
} from '../../src/index.ts';
import { gameOf, READERS } from '../../src/library/lookup.ts';
import { valueOf } from '../support/results.ts';
import { IS_THOROUGH } from '../support/thorough.ts';

const RUNS = IS_THOROUGH ? 150 : 12;
const FORMATS = ['deck', 'solvitaire', 'pysol', 'position'] as const;
const PIECES = [...'0259ATKCDHSds <>[]",.:-_~?\n'.split(''), '??', '--', 'Waste:'];
const RULES = [
  { game: 'klondike' },
  { game: 'klondike', draw: 3, passes: 3 },
  { game: 'freecell' },
  { game: 'freecell', cells: 2 },
  { game: 'spider', suits: 1 },
  { game: 'spider', suits: 4 },
  { game: 'pyramid' },
  { game: 'tripeaks' },
  { game: 'golf' },
  { game: 'aces-up' },
  { game: 'yukon' },
].map((rules) => rulesOf(rules));

/** A table after seeded play that likes to send cards home, with this share of its hidden cards unknown. */
function sketchesOf(rules) {
  const game = gameOf(rules);
  const parts = [
    fc.integer({ min: 1, max: 999_999 }),
    fc.constantFrom(0, 1, 5, 20, 60, 200),
    fc.constantFrom(0, 50, 100),
  ];
  return fc.tuple(...parts).map(([number, length, percent]) => {
    const random = new Random(number);
    let position = deal(number, rules);
    for (let moves = legalMoves(position), left = length; left > 0 && moves.length > 0; left--) {
      const home = moves.filter((move) => /-(?:f|\w[CDHS])$/u.test(move));
      const choices = home.length > 0 ? home : moves;
      position = valueOf(play(position, choices[random.below(choices.length)]));
      moves = legalMoves(position);
    }
    const seen = layoutOn(game, position, ({ card, faceUp }) =>
      faceUp || random.below(100) >= percent ? card : null,
    );
    return { rules, ...deduced(seen, game.outline(rules)) };
  });
}

function winOf(rules, number = 1) {
  const first = deal(number, rules);
  const solution = solve(first, { maxStates: 100_000 });
  return solution.verdict === 'winnable' ? [first, solution] : winOf(rules, number + 1);
}

const check = <Values>(property: fc.IProperty<Values>): void =>
  fc.assert(property, { seed: 16, numRuns: RUNS, endOnFailure: true });

describe.each(RULES)('a table under %j', { timeout: 300_000 }, (rules) => {
  const outline = gameOf(rules).outline(rules);

  it('reads back from every format that takes it, and shows its game', () => {
    check(
      fc.property(sketchesOf(rules), (sketch) => {
        for (const format of FORMATS) {
          const text = makeDeal(sketch, format);
          if (!text.ok) {
            expect(`${format} ${text.error.code}`).toMatch(
              /^deck needs-fresh-deal|^solvitaire needs-first-pass/u,
            );
            continue;
          }
          const pass = format === 'solvitaire' ? 1 : sketch.pass;
          expect(parseSketch(text.value, rules), text.value).toEqual({
            ok: true,
            value: { ...sketch, pass },
          });
          if (format === 'deck') continue;
          const readings = valueOf(
            readingsOf(text.value, { rules: rulesOf({ game: 'pyramid' }), readers: READERS }),
          );
          expect(
            readings.map((reading) => reading.rules.game),
            text.value,
          ).toContain(rules.game);
        }
      }),
    );
  });

  it.skipIf(rules.suits === 4 && !IS_THOROUGH)('reads back all along a win, to its end', () => {
    const [first, { moves }] = winOf(rules);
    for (let left = moves.length; left > 0; left -= left > moves.length - 4 ? 1 : 9) {
      const word = valueOf(makeDeal(valueOf(replay(first, moves.slice(0, left))), 'position'));
      const sketch = valueOf(parseSketch(word, rules));
      for (const text of [
        word,
        valueOf(makeDeal(sketch, 'pysol')),
        valueOf(makeDeal({ ...sketch, pass: 1 }, 'solvitaire')),
      ])
        expect({ ...valueOf(parseSketch(text, rules)), pass: sketch.pass }, text).toEqual(sketch);
    }
  });

  /** A slip may move the border between two piles, or take a card out of play. It never reorders the cards. */
  it('is refused when damaged, or read as what the text says', () => {
    const slips = fc.tuple(
      fc.noBias(fc.nat()),
      fc.nat(3),
      fc.array(fc.constantFrom(...PIECES), { maxLength: 2 }),
    );
    check(
      fc.property(sketchesOf(rules), fc.array(slips, { minLength: 6, maxLength: 6 }), (sketch, damages) => {
        const texts = FORMATS.flatMap((format) => makeDeal(sketch, format).value ?? []);
        for (const [text, [place, lost, typed]] of texts.flatMap((each) =>
          damages.map((slip) => [each, slip]),
        )) {
          const at = place % (text.length + 1);
          const damaged = text.slice(0, at) + typed.join('') + text.slice(at + lost);
          const read = parseSketch(damaged, rules);
          if (!read.ok) {
            expect(describeProblem(read.error) + describeProblem(read.error, 'nb')).not.toMatch(
              /undefined|NaN/u,
            );
            continue;
          }
          const [was, is] = [sketch, read.value].map((each) => {
            const spent = spentPlaces(each, outline);
            return looseCards(each).filter((card, index) => card !== null && !spent[index]);
          });

          expect(differences(was, is), `${text}\n\n${damaged}`).toBeLessThanOrEqual(2);
        }
      }),
    );
  });
});

/** The length of the one stretch that differs. */
function differences(one: string[], other: string[]): number {
  const [long, short] = one.length < other.length ? [other, one] : [one, other];
  const head = long.findIndex((card, at) => card !== short[at]);
  const tail = long.toReversed().findIndex((card, at) => card !== short.at(-1 - at));
  return head < 0 ? 0 : Math.max(long.length - short.length, long.length - head - tail);
}

it.each(['AS\n', ': AS\n', '?? ', '?,', '-- ', 'FC: -\n', '<', '?.'])(
  'refuses a limit’s worth of %j',
  (piece) => {
    const text = piece.repeat(Math.floor(65_000 / piece.length));
    expect([text, `Waste: AS\n${text}`].map((given) => parseSketch(given).ok)).toEqual([false, false]);
  },
);
