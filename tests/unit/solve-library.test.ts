import { beforeAll, describe, expect, it } from 'vitest';
import { Random } from '../../src/cards/random.ts';
import { cardsHome } from '../../src/games/klondike/position.ts';
import { solver } from '../../src/games/klondike/solver/solver.ts';
import { deal, describeMoves, parseMoves, PRESETS, solve, solveAsync } from '../../src/index.ts';
import { runToEnd } from '../../src/solver/run.ts';
import { deckOfRow, readRows, rulesOfRow, wonGames } from '../support/data.ts';
import { findHardDeal, HARD_RULES, HARD_STATES } from '../support/hard-deal.ts';
import { after, randomPlay, RULE_SETS, sketch } from '../support/positions.ts';
import { valueOf } from '../support/results.ts';

const [game] = wonGames();
const winnable = deal(game.deck, game.rules);
const lostRow = readRows('hard-cases').find(({ verdict }) => verdict === 'unwinnable')!;
let hard: ReturnType<typeof deal>;
beforeAll(() => {
  hard = deal(findHardDeal(), HARD_RULES);
});

describe('solve', () => {
  it('wins from the middle of a game, and from its end', () => {
    const middle = after(winnable, game.moves.slice(0, 60));
    expect(cardsHome(after(middle, solve(middle).moves!))).toBe(52);
    expect(solve(after(winnable, game.moves))).toMatchObject({ verdict: 'winnable', moves: [] });
  });

  it('gives no moves for a lost deal, or when only the verdict is wanted', () => {
    const states = expect.any(Number);
    expect(solve(deal(deckOfRow(lostRow), rulesOfRow(lostRow)))).toEqual({ verdict: 'unwinnable', states });
    expect(solve(winnable, { verdictOnly: true })).toEqual({ verdict: 'winnable', states });
  });

  it.each([
    [{ maxStates: 500 }, 'states'],
    [{ timeLimitMs: 1 }, 'time'],
    [{ memoryLimitBytes: 2 ** 20 }, 'memory'],
  ])('says which limit ran out for %o', (options, stoppedBy) => {
    const solution = solve(hard, options);
    expect(solution).toEqual({ verdict: 'unknown', stoppedBy, states: expect.any(Number) });
    expect(solution.states).toBeLessThanOrEqual(options.maxStates ?? Infinity);
  });

  it('keeps the win in hand when time runs out during shortening', () => {
    let ticks = 0;
    const host = { now: () => ticks++, defaultMemoryBytes: 2 ** 30 };
    runToEnd(solver, winnable, { verdictOnly: true }, host);
    const { verdict, moves } = runToEnd(solver, winnable, { timeLimitMs: ticks }, host);
    expect(verdict).toBe('winnable');
    expect(cardsHome(after(winnable, moves!))).toBe(52);
    expect(moves!.length).toBeGreaterThan(solve(winnable).moves!.length);
  });

  it('takes every position that play leads to', () => {
    const random = new Random(1);
    const positions = RULE_SETS.flatMap((rules, index) => [
      ...randomPlay(deal(index + 1, rules), random, 100),
    ]);
    for (const { position } of positions) expect(() => solve(position, { timeLimitMs: 0 })).not.toThrow();
  });

  const first = deal(42);
  const withColumn = (column: object) => ({ ...first, columns: first.columns.with(1, column) });
  it.each([
    [42, '"position" takes a position'],
    [{ ...first, stock: first.stock.slice(0, -1) }, 'Missing: 3C'],
    [{ ...first, waste: ['AC'] }, 'More than once: AC'],
    [{ ...first, pass: 0 }, 'no pass 0'],
    [{ ...first, rules: { draw: 3 } }, 'leave out "game"'],
    [
      withColumn({ faceDown: [], faceUp: ['6S', 'AC'] }),
      'ace of clubs cannot lie face up on the six of spades in column 2',
    ],
    [withColumn({ faceDown: ['6S', 'AC'], faceUp: [] }), 'column 2 is face down'],
  ])('refuses an impossible position %#', (position, message) => {
    expect(() => solve(position)).toThrow(message);
  });

  it.each([
    [1000, 'as an object'],
    [{ timeLimit: 5 }, 'no option "timeLimit"'],
    [{ timeLimitMs: '5' }, '"timeLimitMs" takes a number from 0 up, not "5"'],
    [{ memoryLimitBytes: Number.NaN }, 'not NaN'],
    [{ maxStates: 1.5 }, 'whole number'],
    [{ signal: {} }, '"signal" takes an AbortSignal, not this object'],
    [{ signal: AbortSignal.abort() }, 'needs solveAsync'],
    [{ verdictOnly: true, mostHome: true }, 'not both'],
  ])('names the fault in the options %#', (options, message) => {
    expect(() => solve(winnable, options)).toThrow(RangeError);
    expect(() => solve(winnable, options)).toThrow(message);
  });

  it('takes Infinity for no limit, and undefined for an option left out', () => {
    const options = { maxStates: Infinity, timeLimitMs: Infinity, verdictOnly: true, unknown: undefined };
    expect(solve(winnable, options).verdict).toBe('winnable');
  });
});

describe('the most cards home', () => {
  it('comes with a line that brings them home, and agrees with the verdict', () => {
    const positions = [1, 2, 3, 4, 5, 6].map((number) => deal(number, PRESETS.vegasOne));
    for (const position of [...positions, after(winnable, game.moves.slice(0, 60))]) {
      const { verdict, mostHome } = solve(position, { mostHome: true });
      expect(verdict).toBe(solve(position, { verdictOnly: true }).verdict);
      expect(mostHome!.isProven).toBe(true);
      expect(cardsHome(after(position, mostHome!.moves))).toBe(mostHome!.cardsHome);
      expect(mostHome!.cardsHome === 52).toBe(verdict === 'winnable');
    }
  });

  it('gives the best line so far, unproven, within the budget', () => {
    const { verdict, states, mostHome } = solve(hard, { mostHome: true, maxStates: 600 });
    expect([verdict, states, mostHome!.isProven]).toEqual(['unknown', 600, false]);
    expect(cardsHome(after(hard, mostHome!.moves))).toBe(mostHome!.cardsHome);
  });
});

describe('solveAsync', () => {
  it('gives what solve gives, and reports progress', async () => {
    const options = { maxStates: HARD_STATES };
    const seen: number[] = [];
    const solution = await solveAsync(hard, { ...options, onProgress: ({ states }) => seen.push(states) });
    expect(solution).toEqual(solve(hard, options));
    expect(seen.at(-1)).toBeGreaterThan(0);
    expect(seen).toEqual(seen.toSorted((one, other) => one - other));
  });

  it('lets the event loop abort it, and searches no further', async () => {
    const controller = new AbortController();
    const seen: number[] = [];
    setImmediate(() => controller.abort());
    const { signal } = controller;
    const solution = await solveAsync(hard, { signal, onProgress: ({ states }) => seen.push(states) });
    expect(seen).toHaveLength(1);
    expect(solution).toEqual({ verdict: 'unknown', stoppedBy: 'abort', states: seen[0] });
  });

  it('does not begin if it is aborted already', async () => {
    const solution = await solveAsync(winnable, { signal: AbortSignal.abort() });
    expect(solution).toEqual({ verdict: 'unknown', stoppedBy: 'abort', states: 0 });
  });

  it('rejects a controller given for its signal', async () => {
    await expect(solveAsync(winnable, { signal: new AbortController() })).rejects.toThrow('an AbortSignal');
  });
});

describe('describeMoves', () => {
  const position = sketch({
    columns: ['2C | 9H 8S', 'TS', '3H', 'KD'],
    home: '2S',
    stock: '5D AH',
    takeBack: true,
  });
  const moves = valueOf(parseMoves('d d AH-f d d 9H-2 2S-3 KD-5'));
  const lines = (language: 'en' | 'nb') =>
    describeMoves(position, moves, language).map(({ first, last, text }) => `${first}-${last} ${text}`);

  it('merges turns of the stock, and says where each card comes from and goes', () => {
    expect(lines('en')).toEqual([
      '1-2 Turn the stock twice, to the ace of hearts.',
      '3-3 Move the ace of hearts from the waste to its foundation.',
      '4-4 Turn the waste over.',
      '5-5 Turn the stock once, to the five of diamonds.',
      '6-6 Move the nine of hearts, with 1 card on it, from column 1 to the ten of spades in column 2.',
      '7-7 Move the two of spades from its foundation to the three of hearts in column 3.',
      '8-8 Move the king of diamonds from column 4 to the empty column 5.',
    ]);
  });

  it('speaks Norwegian', () => {
    expect(lines('nb')).toEqual([
      '1-2 Snu fra trekkbunken 2 ganger, til du ser hjerter ess.',
      '3-3 Flytt hjerter ess fra avleggsbunken til grunnbunken.',
      '4-4 Snu avleggsbunken.',
      '5-5 Snu fra trekkbunken én gang, til du ser ruter fem.',
      '6-6 Flytt hjerter ni, med 1 kort oppå, fra kolonne 1 til spar ti i kolonne 2.',
      '7-7 Flytt spar to fra grunnbunken til hjerter tre i kolonne 3.',
      '8-8 Flytt ruter konge fra kolonne 4 til kolonne 5, som er tom.',
    ]);
  });

  it('names an illegal move', () => {
    expect(() => describeMoves(position, ['d', 'AH-f'])).toThrow('Move 2 (AH-f) is not allowed');
  });
});
