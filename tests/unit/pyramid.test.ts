import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { winnableDeals } from '../../src/advice/pyramid/winnable.ts';
import { Random } from '../../src/cards/random.ts';
import { shuffled } from '../../src/cards/shuffle.ts';
import { game } from '../../src/games/pyramid/game.ts';
import { autoplay, deal, hint, legalMoves, play, replay, solve, statusOf } from '../../src/index.ts';
import { errorOf, valueOf } from '../support/results.ts';

const VERDICTS = new URL('../../../shared/data/pyramid.tsv', import.meta.url);
const RULE_SETS = [3, 1].flatMap((passes) =>
  ['pyramid', 'all'].map((clear) => ({ game: 'pyramid', passes, clear })),
);

/** A few cards at the top of the pyramid, and a small stock. */
function small(pyramid: string, stock: string, changes = {}) {
  const [spots, cards] = [pyramid, stock].map((text) => text.match(/\S+/g) ?? []);
  const first = deal(1, { game: 'pyramid', ...changes });
  const removed = [...first.pyramid, ...first.stock].filter((card) => ![...spots, ...cards].includes(card));
  return { ...first, pyramid: first.pyramid.map((_, spot) => spots[spot] ?? null), stock: cards, removed };
}

function canWin(position, seen = new Set()): boolean {
  const key = JSON.stringify([position.pyramid, position.stock, position.waste, position.pass]);
  if (game.isWon(position)) return true;
  if (seen.has(key)) return false;
  seen.add(key);
  return legalMoves(position).some((move) => canWin(valueOf(play(position, move)), seen));
}

describe('the rules', () => {
  const position = small('6D 7H KS', '6C 2H 7S');

  it.each([
    ['6D-7H', 'card-covered'],
    ['7H-7S', 'card-in-stock'],
    ['7H-KS', 'not-thirteen'],
    ['7H-f', 'not-thirteen'],
    ['7H-6H', 'stays-home'],
  ])('refuse %s as %s', (move, code) => {
    expect(errorOf(play(position, move)).code).toBe(code);
  });

  it('are won with the pyramid, or only with all 52', () => {
    const line = ['KS-f', '7H-6C', 'd', '7S-6D'];
    expect(statusOf(valueOf(replay(position, line)))).toBe('won');
    expect(statusOf(valueOf(replay(small('6D 7H KS', '6C 2H 7S', { clear: 'all' }), line)))).toBe('stuck');
  });

  it('count the passes', () => {
    expect(errorOf(replay(position, Array(12).fill('d')))).toMatchObject({
      number: 12,
      cause: { code: 'no-passes-left' },
    });
  });
});

describe.each(RULE_SETS)('with $passes passes and $clear to clear', (rules) => {
  it('the solver agrees with a plain search late in random games', () => {
    const random = new Random(rules.passes);
    const verdicts = winnableDeals(rules)
      .slice(0, 25)
      .flatMap((number) => {
        let position = deal(number, rules);
        const { moves } = solve(position);
        position = valueOf(replay(position, moves.slice(0, -14)));
        return [0, 1, 2, 3].flatMap(() => {
          const options = legalMoves(position);
          if (options.length === 0) return [];
          position = valueOf(play(position, options[random.below(options.length)]));
          return [[solve(position, { verdictOnly: true }).verdict === 'winnable', canWin(position)]];
        });
      });
    expect(verdicts.filter(([ours, plain]) => ours !== plain)).toEqual([]);
    expect(new Set(verdicts.map(([ours]) => ours)).size).toBe(2);
  });

  it('a hint is the same whatever order the unseen stock has', () => {
    const first = deal(winnableDeals(rules)[0], rules);
    const reordered = { ...first, stock: [first.stock[0], ...shuffled(first.stock.slice(1), new Random(1))] };
    expect(hint(reordered)).toEqual(hint(first));
  });
});

it('the hints win most winnable deals, and end where they cannot', () => {
  const games = winnableDeals(RULE_SETS[0])
    .slice(0, 6)
    .map((number) => autoplay(deal(number, RULE_SETS[0])));
  expect(games.filter(({ won }) => won).length).toBeGreaterThan(3);
  expect(autoplay(deal(2, RULE_SETS[0])).won).toBe(false);
});

it.runIf(existsSync(VERDICTS))('agrees with every fifth of the shared verdicts', () => {
  const rows = readFileSync(VERDICTS, 'utf8')
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .filter((_, index) => index % 5 === 0)
    .map((line) => line.split('\t'));
  const ours = rows.map(
    ([deck]) => solve(deal(deck.split(' '), { game: 'pyramid' }), { verdictOnly: true }).verdict,
  );
  expect(ours).toEqual(rows.map(([, verdict]) => verdict));
});
