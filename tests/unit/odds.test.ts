import { describe, expect, it } from 'vitest';
import { movesOfPlan } from '../../src/advice/advice.ts';
import { tableAfter } from '../../src/advice/unknown/after-moves.ts';
import { searchKnownLine } from '../../src/advice/unknown/known-moves.ts';
import { Layouts } from '../../src/advice/unknown/layouts.ts';
import { searchOdds } from '../../src/advice/unknown/odds.ts';
import { searchRoute } from '../../src/advice/unknown/route.ts';
import { adviseUnsure } from '../../src/advice/unknown/unsure-advice.ts';
import { rankOf } from '../../src/cards/card.ts';
import { Random } from '../../src/cards/random.ts';
import { looseCards, withCards } from '../../src/engine/layout.ts';
import { layoutProblem } from '../../src/engine/outline.ts';
import { filledWith, unknownCards } from '../../src/engine/stand-ins.ts';
import { autoplay, deal, makeDeal, odds as libraryOdds, sketchOf, solve } from '../../src/index.ts';
import { gameOf } from '../../src/library/lookup.ts';
import { sketchOfStart } from '../../src/session/naming.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { afterSomePlay, entered, lookedAt, seenOf, withUnknown } from '../support/known.ts';
import { kabal } from '../support/command.ts';
import { after } from '../support/positions.ts';
import { errorOf, valueOf } from '../support/results.ts';
import { IS_THOROUGH } from '../support/thorough.ts';
import { played } from '../support/sessions.ts';

const oddsOf = (table, options = {}) => withoutPauses(searchOdds(gameOf(table.rules), table, options));
const ordersOf = (cards) =>
  cards.length === 0
    ? [[]]
    : cards.flatMap((card, at) => ordersOf(cards.toSpliced(at, 1)).map((rest) => [card, ...rest]));

/** Solves every order of the unknown cards, with none of the odds' own machinery. */
function plainShare(table) {
  const game = gameOf(table.rules);
  const verdicts = ordersOf(unknownCards(table, game.outline(table.rules).cards)).map((order) => {
    const layout = withCards(table, filledWith(looseCards(table), order));
    return solve(game.setUp(layout, table.rules), { verdictOnly: true }).verdict;
  });
  return verdicts.filter((verdict) => verdict === 'winnable').length / verdicts.length;
}

const tableFor = (rules, number, unknown) =>
  withUnknown(afterSomePlay(deal(number, rules), number % 12, number), unknown, number);
const MIXED = [
  [{ draw: 3 }, [16, 7]],
  [{ draw: 3, passes: 3 }, [4, 16]],
  [{ game: 'pyramid', passes: 1 }, [21, 22]],
  [{ game: 'golf' }, [17, 22]],
  [{ game: 'aces-up' }, [9, 4]],
  [{ game: 'tripeaks' }, [21, 23]],
];

describe('the odds', () => {
  // Each of the listed deals has layouts of both kinds.
  it.each(MIXED)('are those of solving every layout, in %j', (rules, listed) => {
    const numbers = IS_THOROUGH ? Array.from({ length: 24 }, (_, at) => at + 1) : listed;
    const shares = numbers.map((number) => {
      const table = tableFor(rules, number, 4);
      const share = plainShare(table);
      expect(oddsOf(table), `deal ${number}`).toMatchObject({
        share,
        exact: true,
        layouts: 24,
        interval: [share, share],
        verdict: { 0: 'unwinnable', 1: 'winnable' }[share] ?? 'unknown',
      });
      return share;
    });
    expect(shares.some((share) => share > 0 && share < 1)).toBe(true);
  });

  it('have sampled intervals that cover the exact share about 95 times in 100', () => {
    const covers = MIXED.slice(0, 3).flatMap(([rules, [number]]) => {
      const [table, decisions] = [tableFor(rules, number, 5), new Map()];
      const game = gameOf(table.rules);
      const decide = function* (position, budget) {
        const key = JSON.stringify([position, budget]);
        if (!decisions.has(key)) decisions.set(key, yield* game.solver.decide(position, budget));
        return decisions.get(key);
      };
      const sampled = (options) => withoutPauses(searchOdds({ ...game, solver: { decide } }, table, options));
      const { share } = sampled({});
      return Array.from({ length: 100 }, (_, seed) => {
        const { interval, exact } = sampled({ layouts: 40, seed });
        return !exact && interval[0] <= share && share <= interval[1];
      });
    });
    expect(covers.filter(Boolean).length / covers.length).toBeGreaterThan(0.91);
    expect(covers.filter(Boolean).length / covers.length).toBeLessThan(0.99);
  });

  it('never count an undecided layout as won or lost', () => {
    const game = gameOf(deal(1).rules);
    let asked = 0;
    const decide = (position, budget) =>
      game.solver.decide(position, asked++ < 12 ? budget : { ...budget, states: 0 });
    const odds = withoutPauses(searchOdds({ ...game, solver: { decide } }, withUnknown(deal(1), 4), {}));
    expect(odds).toMatchObject({
      verdict: 'unknown',
      exact: false,
      winnable: 12,
      undecided: 12,
      share: 1,
      interval: [0.5, 1],
    });
  });

  it('count equal cards once, and leave out the order of those that are out of play', () => {
    const spider = withUnknown(deal(1, { game: 'spider' }), 6);
    const golf = seenOf(after(deal(1, { game: 'golf' }), Array(14).fill('d')));
    const buried = { ...golf, waste: golf.waste.with(0, null).with(1, null).with(2, null) };
    const game = gameOf(spider.rules);
    const orders = new Set(ordersOf(unknownCards(spider, game.outline(spider.rules).cards)).map(String));
    expect(orders.size).toBeLessThan(720);
    expect([oddsOf(spider).layouts, oddsOf(buried).layouts]).toEqual([orders.size, 5 * 4]);
  });

  it('guess only at removed cards that could have left in pairs', () => {
    const seen = seenOf(afterSomePlay(deal(3, { game: 'pyramid' }), 12));
    const table = { ...seen, removed: seen.removed.map(() => null) };
    const guesses = withoutPauses(new Layouts(gameOf(table.rules), table).some(30, new Random(1)));
    expect([guesses.length, table.removed.length > 2]).toEqual([30, true]);
    for (const { position } of guesses) {
      const ranks = position.removed.map(rankOf).filter((rank) => rank < 13);
      expect(ranks.map((rank) => 13 - rank).toSorted()).toEqual(ranks.toSorted());
    }
  });

  it.each([{ draw: 3, takeBack: true }, { game: 'yukon' }])(
    'prove a dead end of %j lost, and no other game',
    (rules) => {
      const ends = [1, 2, 3, 4, 5, 6].map((number) =>
        after(deal(number, rules), autoplay(deal(number, rules)).moves),
      );
      const tables = ends
        .map((end) => ({ ...seenOf(end), stock: end.stock }))
        .filter((table) => looseCards(table).filter((card) => !card).length > 7);
      expect(tables).not.toEqual([]);
      for (const table of tables)
        expect(oddsOf(table)).toMatchObject({ verdict: 'unwinnable', exact: true, share: 0 });
      expect(oddsOf(seenOf(deal(42, rules)), { layouts: 10 }).verdict).toBe('unknown');
    },
  );

  it('prove a win that needs no unknown card', () => {
    const first = deal(3, { game: 'tripeaks' });
    const seen = seenOf(first);
    const columns = seen.columns.map((_, at) => ({ faceDown: [], faceUp: at === 0 ? ['5H'] : [] }));
    const table = { ...seen, columns, waste: [...Array(27).fill(null), '6S'] };
    expect(oddsOf(table)).toMatchObject({ verdict: 'winnable', exact: true, share: 1 });
  });
});

it.each([{ game: 'golf' }, { game: 'aces-up' }, { game: 'pyramid' }])(
  'finds a line of known moves in %j just where the solver wins, if all is known',
  (rules) => {
    const ends = Array.from({ length: IS_THOROUGH ? 60 : 8 }, (_, at) => {
      const first = deal(at + 1, rules);
      const { moves } = solve(first, { maxStates: 20_000 });
      const position = afterSomePlay(moves ? after(first, moves.slice(0, -12)) : first, moves ? 2 : 45, at);
      const line = withoutPauses(
        searchKnownLine(gameOf(first.rules), { position, named: undefined }, Infinity),
      );
      expect(line === 'none').toBe(solve(position).verdict === 'unwinnable');
      return line === 'none';
    });
    expect(new Set(ends).size).toBe(2);
  },
);

it.each([
  [3, { game: 'tripeaks' }],
  [1, { draw: 3 }],
  [1, { game: 'golf' }],
  [3, { game: 'pyramid' }],
  [4, { game: 'aces-up' }],
  [1, { game: 'yukon' }],
])('leads a player with undo through deal %i of %j to a win', (number, rules) => {
  const first = deal(number, rules);
  let session = entered(seenOf(first));
  while (!session.won) {
    const { game, record, moves } = session;
    const route = withoutPauses(
      searchRoute(game, { first: { rules: record.rules, ...sketchOfStart(game, record) }, moves }),
    );
    session = played(session.backTo(0), route.moves);
    expect([session.awaitsName, session.won]).toEqual([route.endsIn === 'card', route.endsIn === 'win']);
    session = lookedAt(session, after(first, route.moves));
  }
  expect(gameOf(first.rules).isWon(after(first, session.moves))).toBe(true);
});

it('tells a player with undo when no way wins', () => {
  const first = withUnknown(deal(42), 0);
  expect(withoutPauses(searchRoute(gameOf(first.rules), { first, moves: ['AC-f'] }))).toBe('lost');
});

it('advises only moves of known cards where the view would hold guesses', () => {
  const real = after(deal(3, { passes: 3 }), Array(25).fill('d'));
  const session = entered(seenOf(real));
  const advice = withoutPauses(adviseUnsure(gameOf(real.rules), seenOf(real), {}));
  const moves = movesOfPlan(advice.plans[0]);
  expect(played(session, moves.slice(0, -1)).awaitsName).toBe(false);
  expect(after(real, moves)).not.toEqual(real);
  expect(advice.plans[0].map(({ reason }) => reason.code)).toContain('best-on-guesses');
});

it('refuses a pyramid whose cards cannot pair up, whatever the unknown ones are', () => {
  const seen = seenOf(deal(1, { game: 'pyramid' }));
  const problemWith = (...cards) => {
    const columns = seen.columns.map((_, at) => ({ faceDown: [], faceUp: cards.slice(at, at + 1) }));
    const sketch = { ...seen, columns, stock: [null], removed: Array(48).fill(null) };
    return layoutProblem(sketch, gameOf(seen.rules).outline(seen.rules))?.code;
  };
  expect([problemWith('TC', '6S', '7H'), problemWith('TC', '6S', '5H')]).toEqual([undefined, 'unpaired']);
});

describe('moves on a table with unknown cards', () => {
  const seen = seenOf(deal(42));
  const afterMoves = (moves) => tableAfter(gameOf(seen.rules), seen, moves.split(' '));

  it('turn up unknown cards, and tell which they were by moving them', () => {
    expect(valueOf(afterMoves('9H-1 d')).waste).toEqual([null]);
    expect(valueOf(afterMoves('9H-1 AS-f')).foundations.S).toBe(1);
  });

  it.each([
    ['9H-1 d AS-f', 'needs-unknown-card'],
    ['9H-1 8S-7', 'needs-unknown-card'],
    ['KS-1', 'wrong-rank'],
  ])('are refused in %s', (moves, code) => {
    expect(errorOf(afterMoves(moves)).cause.code).toBe(code);
  });
});

describe('the command and the library', () => {
  const table = tableFor({ draw: 3 }, 16, 4);
  const word = valueOf(makeDeal(table, 'position'));

  it.each([
    [[], {}],
    [['--layouts', '10', '--seed', '7', '--moves', 'd'], { layouts: 10, seed: 7, moves: ['d'] }],
  ])('give the same odds with %j', async (flags, options) => {
    const { stdout } = await kabal('odds', '--deck', word, '--draw', '3', '--json', ...flags);
    expect(JSON.parse(stdout)).toEqual(libraryOdds(table, options));
    expect(JSON.parse(stdout).exact).toBe(flags.length === 0);
  });

  it('say the odds in words, and refuse a move that is not allowed', async () => {
    expect((await kabal('odds', '--deck', word, '--draw', '3')).stdout).toMatch(/exactly \d+ of 24/u);
    expect((await kabal('odds', '--deal', '42')).stdout).toBe('It is lost, whatever lies hidden.\n');
    expect(await kabal('odds', '--deal', '42', '--moves', 'KS-1')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Move 1'),
    });
    expect(() => libraryOdds(table, { moves: ['KS-f'] })).toThrow('Move 1');
    expect(() => libraryOdds(table, { layout: 5 })).toThrow('no option "layout"');
  });

  it('decide nothing in no time', () => {
    expect(libraryOdds(table, { timeLimitMs: 0 })).toMatchObject({
      share: null,
      exact: false,
      interval: [0, 1],
    });
  });

  it('sketch a position with the stock known only once it has been seen', () => {
    const seen = after(deal(42), Array(25).fill('d'));
    expect([sketchOf(deal(42)).stock[0], sketchOf(seen).stock]).toEqual([null, seen.stock]);
    expect(sketchOf(seen).columns[1]).toEqual({ faceDown: [null], faceUp: ['AC'] });
  });
});
