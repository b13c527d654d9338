import { describe, expect, it } from 'vitest';
import { dailyDeal, daysAfter } from '../../src/engine/daily.ts';
import { makeResult, parseResult } from '../../src/formats/shared-result.ts';
import { daily as golf } from '../../src/games/golf/daily.ts';
import { daily as klondike } from '../../src/games/klondike/daily.ts';
import {
  currentRun,
  datesIn,
  fullMonths,
  longestRun,
  monthAfter,
  monthBefore,
} from '../../src/web/features/daily/days.ts';
import { dailyAttemptsAmong } from '../../src/web/features/daily/stored-days.ts';
import { featsOf } from '../../src/web/features/endings/feats.ts';

const span = (first, days) => Array.from({ length: days }, (_, day) => daysAfter(first, day));

/** A won game of Klondike, begun at that moment, on a deal of its own. */
const win = (at, changes = {}) => ({
  id: `game-${at}`,
  link: `deal=${at}`,
  createdAt: at,
  outcome: 'won',
  moves: 100,
  elapsedMs: 60_000,
  score: 0,
  ...changes,
});
const dayWon = (date, changes = {}) =>
  win(Date.parse(date), {
    link: `deal=${dailyDeal(klondike.classic, date)}`,
    origin: { kind: 'daily', date },
    ...changes,
  });

describe('the run of days', () => {
  const won = new Set([...span('2027-01-01', 9), ...span('2027-02-26', 5)]);

  it.each([
    ['on its last day', '2027-03-02', 5],
    ['until the next day is over', '2027-03-03', 5],
    ['but no longer', '2027-03-04', 0],
    ['with the days that a clock has gone back past', '2027-02-27', 5],
    ['for a traveller who began it tomorrow', '2027-02-25', 5],
  ])('stands %s', (_, today, run) => {
    expect([currentRun(won, today), longestRun(won)]).toEqual([run, 9]);
  });

  it('is mended by a day that is made up', () => {
    const mended = new Set([...won, '2027-03-04', '2027-03-03']);
    expect(currentRun(new Set([...won, '2027-03-04']), '2027-03-05')).toBe(1);
    expect(currentRun(mended, '2027-03-05')).toBe(7);
  });
});

it('gives a keepsake for each month with every day won, the leap day too', () => {
  const won = [...datesIn('2027-12'), ...datesIn('2027-02'), ...span('2028-02-01', 28)];
  expect(fullMonths(new Set(won))).toEqual(['2027-02', '2027-12']);
  expect(fullMonths(new Set([...won, '2028-02-29']))).toEqual(['2027-02', '2027-12', '2028-02']);
});

it('turns the months up to today’s, and then to those that have been played', () => {
  const played = [{ date: '2031-05-09' }, { date: '2029-07-01' }];
  const after = (month) => monthAfter(month, '2027-02-10', played);
  expect(['2026-12', '2027-01', '2027-02', '2029-07', '2031-05'].map(after)).toEqual([
    '2027-01',
    '2027-02',
    '2029-07',
    '2031-05',
    undefined,
  ]);
  expect(monthBefore('2027-01')).toBe('2026-12');
});

it('counts a game for the day of its deal, however and whenever it was opened', async () => {
  const number = dailyDeal(golf.golf, '2027-03-01');
  const games = [
    dayWon('2027-01-05', { id: 'made up', createdAt: Date.UTC(2029, 0) }),
    dayWon('2027-01-06', { id: 'left before the finish', outcome: 'certain' }),
    win(1, { id: 'by number', link: `deal=${number}&game=golf`, outcome: 'open' }),
    win(2, { link: `deal=${number}&game=golf`, uncounted: true }),
    win(3, { link: `deal=${number}&game=golf&scoring=none` }),
    win(4, { link: `deal=${number}` }),
    win(5, { link: `deal=${number + 1}&game=golf` }),
  ];
  expect(await dailyAttemptsAmong(games)).toEqual([
    { id: 'made up', date: '2027-01-05', rules: '', isWon: true },
    { id: 'left before the finish', date: '2027-01-06', rules: '', isWon: true },
    { id: 'by number', date: '2027-03-01', rules: 'game=golf', isWon: false },
  ]);
});

describe('what was special about a win', () => {
  const featsAmong = async (own, ...others) =>
    featsOf(own, [own, ...others], await dailyAttemptsAmong([own, ...others]));
  const lost = (at, changes = {}) => win(at, { outcome: 'open', ...changes });
  const fast = { elapsedMs: 50_000 };

  it.each([
    ['a first game', win(9), []],
    ['a time that the clock shows as the same', win(9), [win(1, { elapsedMs: 60_900 }), lost(2)]],
    ['a fast win with help', win(9, { ...fast, assisted: true }), [win(1), win(2)]],
    ['a fast second attempt', win(9, { ...fast, link: 'deal=2' }), [win(1), win(2)]],
    ['games under other rules', win(9, fast), [win(1, { link: 'deal=1&draw=3' })]],
    ['a win from before the streak', win(1), [lost(2), win(3), win(4)]],
  ])('is nothing for %s', async (_, own, others) => {
    expect(await featsAmong(own, ...others)).toEqual([]);
  });

  it('is a best time, and a streak that may be the longest', async () => {
    expect(await featsAmong(win(9, fast), win(1))).toEqual([
      { kind: 'best-time', beforeMs: 60_000 },
      { kind: 'streak', wins: 2, isLongest: true },
    ]);
    expect(await featsAmong(win(9), win(1), win(2), lost(3), win(4))).toEqual([
      { kind: 'streak', wins: 2, isLongest: false },
    ]);
  });

  it('is the month only for the win that fills it', async () => {
    const month = datesIn('2027-02').map((date) => dayWon(date, { assisted: true }));
    const day = { kind: 'day', date: '2027-02-01', run: 28 };
    expect(await featsAmong(...month)).toEqual([{ kind: 'month', month: '2027-02' }, day]);
    expect(await featsAmong({ ...month[0], id: 'again' }, ...month)).toEqual([day]);
    expect(await featsAmong(...month.slice(0, -1))).toEqual([{ ...day, run: 27 }]);
  });
});

describe('a result in a link', () => {
  it.each([
    ['112-254', { moves: 112, seconds: 254, hadHelp: false }],
    ['97-0-help', { moves: 97, seconds: 0, hadHelp: true }],
  ])('is written as %s', (text, result) => {
    expect([makeResult(result), parseResult(text), parseResult(`${text}-later`)]).toEqual([
      text,
      result,
      result,
    ]);
  });

  it.each(['', '112', '0-5', '-1-5', '1.5-2', '1e9-2', '9999999-1', '112-254-', '<b>'])(
    'is not "%s"',
    (text) => {
      expect(parseResult(text)).toBeUndefined();
    },
  );
});
