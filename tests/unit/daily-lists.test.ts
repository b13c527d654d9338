import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { dailyDeal, dateOfDeal, daysAfter, mayBeDaily } from '../../src/engine/daily.ts';
import { playLine } from '../../src/engine/line.ts';
import { BOOKS } from '../../src/games/index.ts';
import { gameOf } from '../../src/library/lookup.ts';
import { loadDailyLists } from '../../src/loading/daily.ts';
import { budgetOf } from '../../src/solver/options.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { valueOf } from '../support/results.ts';
import { IS_THOROUGH } from '../support/thorough.ts';

const FROZEN = {
  classic: '80fec95e9f977d5e',
  drawThree: 'caaedefc17473dca',
  freecell: '54e5dd3fd4d0ba25',
  oneSuit: '1c62be4ea01d0969',
  twoSuits: 'a22a71bbd4beff1f',
  fourSuits: '55bcd89ee0ad8366',
  pyramid: 'aae57f5dffb0fe04',
  tripeaks: 'c6b650495f136ce6',
  golf: 'd129135a6d6dd06f',
  acesUp: '7fcfaa5f92c899c2',
  yukon: 'a96776fd48c89653',
};
const DATES = Array.from({ length: 5844 }, (_, day) => daysAfter('2026-01-01', day));
const YEARS = [...new Set(DATES.map((date) => date.slice(0, 4)))];

const listsByGame = await Promise.all(BOOKS.map((book) => loadDailyLists(book)));
const LISTS = BOOKS.flatMap((book, index) =>
  Object.entries(listsByGame[index]).map(([preset, list]) => ({ preset, list, rules: book.presets[preset] })),
);

/** The solver's moves are played through the rules. */
function isWinnable(number, rules) {
  const game = gameOf(rules);
  const first = game.deal(game.numberedDeck(number, rules), rules);
  const { verdict, moves } = withoutPauses(game.solver.decide(first, budgetOf(1e6)));
  return verdict === 'winnable' && game.isWon(valueOf(playLine(game, first, moves)).at(-1));
}

it('has daily deals under the usual rules of every game, and no number twice', () => {
  expect(listsByGame.map((lists) => Object.keys(lists)[0])).toEqual(
    BOOKS.map(({ presets }) => Object.keys(presets)[0]),
  );
  expect(LISTS.map(({ preset }) => preset)).toEqual(Object.keys(FROZEN));
  const numbers = LISTS.flatMap(({ list }) => DATES.map((date) => dailyDeal(list, date)));
  expect(new Set(numbers).size).toBe(LISTS.length * DATES.length);
  expect(numbers.filter((number) => !mayBeDaily(number))).toEqual([]);
});

describe.each(LISTS)('the daily deals under $preset', ({ preset, list, rules }) => {
  const numbers = DATES.map((date) => dailyDeal(list, date));

  it('never change', () => {
    expect(DATES.at(-1)).toBe('2041-12-31');
    expect(createHash('sha256').update(numbers.join()).digest('hex').slice(0, 16)).toBe(FROZEN[preset]);
  });

  it.each(IS_THOROUGH ? YEARS : ['a sample'])('can be won, in %s', (year) => {
    const stride = rules.game === 'klondike' ? 17 : 97;
    const tried = numbers.filter((_, day) =>
      IS_THOROUGH ? DATES[day].startsWith(year) : day % stride === 0,
    );
    expect(tried.length).toBeGreaterThan(60);
    expect(tried.filter((number) => !isWinnable(number, rules))).toEqual([]);
  });

  it('go round outside the list, even if it is made longer', () => {
    for (const each of [list, { ...list, letters: `${list.letters}zzzz` }])
      expect([dailyDeal(each, '2042-01-01'), dailyDeal(each, '2025-12-31')]).toEqual([
        numbers[0],
        numbers.at(-1),
      ]);
  });

  it('lead back to their days, and no other number does', () => {
    expect(numbers.map((number) => dateOfDeal(list, number, '2027-06-01'))).toEqual(DATES);
    expect(dateOfDeal(list, numbers[0], '2041-12-31')).toBe('2042-01-01');
    for (const other of [1, numbers[9] + 1, list.firstDeal - 1, list.firstDeal + 4_900_000])
      expect(dateOfDeal(list, other, '2027-06-01')).toBeUndefined();
  });
});
