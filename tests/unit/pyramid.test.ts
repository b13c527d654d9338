import { describe, expect, it } from 'vitest';
import { winnableDeals } from '../../src/games/pyramid/advice/winnable.ts';
import { autoplay, deal, play, replay, solve, statusOf } from '../../src/index.ts';
import { optionalFile } from '../support/optional-data.ts';
import { errorOf, valueOf } from '../support/results.ts';
import { IS_THOROUGH } from '../support/thorough.ts';
import { readTsv } from '../support/tsv.ts';

const VERDICTS = optionalFile('pyramid.tsv');
const RULES = { game: 'pyramid', passes: 3, clear: 'pyramid' };

/** A few cards at the top of the pyramid, and a small stock. */
function small(pyramid: string, stock: string, changes = {}) {
  const [spots, cards] = [pyramid, stock].map((text) => text.match(/\S+/g) ?? []);
  const first = deal(1, { game: 'pyramid', ...changes });
  const removed = [...first.pyramid, ...first.stock].filter((card) => ![...spots, ...cards].includes(card));
  return { ...first, pyramid: first.pyramid.map((_, spot) => spots[spot] ?? null), stock: cards, removed };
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

it('the hints win most winnable deals, and end where they cannot', () => {
  const games = winnableDeals(RULES)
    .slice(0, 6)
    .map((number) => autoplay(deal(number, RULES)));
  expect(games.filter(({ won }) => won).length).toBeGreaterThan(3);
  expect(autoplay(deal(2, RULES)).won).toBe(false);
});

it.runIf(VERDICTS)("agrees with Mitchell Chung's verdicts", () => {
  const rows = readTsv(VERDICTS!).filter((_, index) => IS_THOROUGH || index % 5 === 0);
  const ours = rows.map(
    ({ deck }) => solve(deal(deck.split(' '), { game: 'pyramid' }), { verdictOnly: true }).verdict,
  );
  expect(ours).toEqual(rows.map(({ verdict }) => verdict));
});
