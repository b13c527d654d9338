import { describe, expect, it } from 'vitest';
import { Random } from '../../src/cards/random.ts';
import { cardsHome } from '../../src/games/klondike/position.ts';
import { autoplay, deal, hint, PRESETS, solve, statusOf } from '../../src/index.ts';
import { findHardDeal, HARD_RULES } from '../support/hard-deal.ts';
import { after, latePosition, randomPlay, RULE_SETS } from '../support/positions.ts';
import { IS_THOROUGH, sampleOfRuleSets } from '../support/thorough.ts';

const NOTHING_HELPS = /^No move leads any further/;
const numbers = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
const tableOf = ({ columns, foundations, stock, waste }) =>
  JSON.stringify([columns, foundations, stock, waste]);

describe.each(sampleOfRuleSets(RULE_SETS))('draw $draw, $passes passes, take-back $takeBack', (rules) => {
  it('plays legally until the game is won or stuck, from a deal, from careless play and from late on', () => {
    const random = new Random(7);
    for (const number of numbers(4)) {
      const first = deal(number, { ...rules, scoring: number % 2 ? 'vegas' : 'standard' });
      const careless = [...randomPlay(first, random, 60)].at(-1)!.position;
      const late = latePosition(first.rules, random, 8);
      for (const start of late.columns.every(({ faceDown }) => faceDown.length < 7)
        ? [first, careless, late]
        : [first, careless]) {
        const playout = autoplay(start);
        const end = after(start, playout.moves);
        expect(statusOf(end), `deal ${number}`).toBe(playout.won ? 'won' : 'stuck');
        expect(playout).toMatchObject({ cardsHome: cardsHome(end), score: end.score });
      }
    }
  });

  it('never goes in a circle or undoes a hint when it is asked afresh after each', () => {
    for (const number of [21, 22]) {
      let position = deal(number, rules);
      const passed = new Set([tableOf(position)]);
      for (let { moves } = hint(position); moves.length > 0; { moves } = hint(position)) {
        const lastTable = tableOf(position);
        for (const move of moves) {
          position = after(position, [move]);
          if (move !== 'd') expect(passed, `deal ${number}, ${move}`).not.toContain(tableOf(position));
          passed.add(tableOf(position));
        }
        expect(tableOf(position)).not.toBe(lastTable);
      }
      expect(statusOf(position)).not.toBe('playing');
    }
  });
});

describe('the blind player', () => {
  // Far under its real rates. A table that no longer matches its features falls below them.
  it.runIf(IS_THOROUGH).each([
    [PRESETS.classic, 30],
    [PRESETS.windows, 22],
    [{ draw: 1, passes: 3 }, 17],
    [PRESETS.vegasThree, 9],
    [PRESETS.vegasOne, 8],
    [{ draw: 3, passes: 1 }, 3],
  ])('brings many cards home in rule set %#', (rules, least) => {
    const home = numbers(40).map((number) => autoplay(deal(100 + number, rules)).cardsHome);
    expect(home.reduce((sum, cards) => sum + cards) / home.length).toBeGreaterThan(least);
  });

  it('gives one answer to one seed, whatever it was asked before, and lets the seed matter', () => {
    const play = (seed: number) =>
      numbers(4)
        .map((number) => autoplay(deal(number, PRESETS.vegasThree), { seed }).moves)
        .join();
    const games = [0, 1, 2, 3, 4, 5].map(play);
    expect(play(0)).toBe(games[0]);
    expect(new Set(games).size).toBeGreaterThan(1);
  });

  it('leaves no card unclaimed at the end of a Vegas game', () => {
    for (const number of numbers(20)) {
      const first = deal(number, PRESETS.vegasThree);
      const end = after(first, autoplay(first).moves);
      expect(solve(end, { mostHome: true }).mostHome?.cardsHome).toBe(cardsHome(end));
    }
  });

  it('offers other moves, each different and legal', () => {
    const first = deal(42);
    const { moves, alternatives } = hint(first);
    expect(moves).toEqual(['AC-f']);
    const all = [moves, ...alternatives.map((other) => other.moves)];
    expect(new Set(all.map((line) => tableOf(after(first, line)))).size).toBe(4);
  });

  it('says when nothing helps, and when the game is won', () => {
    const ends = numbers(8).map((number) => after(deal(number), autoplay(deal(number)).moves));
    const endAs = (status: string) => ends.find((end) => statusOf(end) === status)!;
    expect(hint(endAs('stuck'))).toMatchObject({
      moves: [],
      winChance: 0,
      reason: expect.stringMatching(NOTHING_HELPS),
    });
    expect(hint(endAs('won'), { language: 'nb' })).toMatchObject({
      moves: [],
      winChance: 1,
      reason: 'Kabalen har allerede gått opp.',
    });
  });

  it.each([
    [{ effort: 'hard' }, '"effort" takes "quick" or "strong", not "hard"'],
    [{ seed: -1 }, '"seed" takes a whole number'],
    [{ sed: 1 }, 'no option "sed"'],
  ])('names the fault in the options %j', (options, message) => {
    for (const ask of [hint, autoplay]) expect(() => ask(deal(1), options)).toThrow(message);
  });
});

describe('with open cards', () => {
  it('wins what can be won, and says so of the rest', () => {
    const prospects = numbers(12).map((number) => {
      const first = deal(number, PRESETS.thoughtful);
      const { prospect, winChance, reason, alternatives } = hint(first);
      const isWinnable = solve(first, { verdictOnly: true }).verdict === 'winnable';
      if (prospect === 'no-win-found') return prospect;
      expect([prospect, winChance, autoplay(first).won]).toEqual(
        isWinnable ? ['proven-win', 1, true] : ['proven-loss', 0, false],
      );
      expect(/can no longer come out/.test(reason) || NOTHING_HELPS.test(reason)).toBe(!isWinnable);
      for (const { moves } of isWinnable ? alternatives : []) {
        expect(solve(after(first, moves), { verdictOnly: true }).verdict).toBe('winnable');
      }
      return prospect;
    });
    expect(prospects).toEqual(expect.arrayContaining(['proven-win', 'proven-loss']));
  });

  it('says when it found no win in time, and still gives a move', () => {
    const given = hint(deal(findHardDeal(), { ...HARD_RULES, openCards: true }));
    expect(given.prospect).toBe('no-win-found');
    expect(given.reason).toMatch(/\w\. The hint has found no win, but there may be one\.$/);
    expect(given.moves).not.toEqual([]);
  });

  it('brings home the most cards that a Vegas deal allows', () => {
    for (const number of numbers(8)) {
      const first = deal(number, { ...PRESETS.vegasOne, openCards: true });
      expect(autoplay(first, { effort: 'strong' }).cardsHome).toBe(
        solve(first, { mostHome: true }).mostHome?.cardsHome,
      );
    }
  });
});
