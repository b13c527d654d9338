import { describe, expect, it } from 'vitest';
import { deal, replay, solve, statusOf } from '../../src/index.ts';
import { cardsFaceDown, cardsInTableau } from '../../src/kit/position.ts';
import { isWon, legalMoves, playLegal } from '../../src/kit/play.ts';
import { Board } from '../../src/kit/search/board.ts';
import { listSteps, MOST_STEPS } from '../../src/kit/search/options.ts';
import { movesOf, stepFor } from '../../src/kit/search/steps.ts';
import { tablesOf } from '../../src/kit/search/tables.ts';
import { gameOf } from '../../src/library/lookup.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { canReach, endings, KIT_GAMES, PATIENCES, smallYukon, wander } from '../support/kit.ts';
import { valueOf } from '../support/results.ts';
import { IS_THOROUGH } from '../support/thorough.ts';
import { readTsv } from '../support/tsv.ts';

const upTo = (count) => Array.from({ length: count }, (_, step) => step + 1);
const KNOWN = readTsv(new URL('../data/more-games.tsv', import.meta.url));
const SEEDS = upTo(IS_THOROUGH ? 300 : 20);
const SEEDED = {
  tripeaks: () => endings('tripeaks', SEEDS, { movesLeft: [22], strays: 6 }),
  golf: () => endings('golf', SEEDS, { movesLeft: [10, 14, 18], strays: 3 }),
  'aces-up': () => endings('aces-up', SEEDS, { movesLeft: [22, 32], strays: 8 }),
  yukon: () => [
    ...upTo(2 * SEEDS.length).map(smallYukon),
    ...SEEDS.map((seed) => [...wander(deal(seed, { game: 'yukon' }), seed, 50)].at(-1)),
  ],
};

const stateOf = (board) => ({
  key: [...board.key],
  tops: [...board.tops],
  counts: [board.open, board.stockSize, board.inTableau, board.allFaceDown, board.isWon],
  ranks: [...board.ranksInTableau, ...board.ranksInStock],
});

describe.each(KIT_GAMES)('%s', (game) => {
  const patience = PATIENCES[game];
  const boardOf = (position) => new Board(tablesOf(patience)).load(position, true);

  it('has a board that plays and takes back just what the plain rules allow', () => {
    const steps = new Int32Array(MOST_STEPS);
    for (const position of upTo(4).flatMap((number) => [...wander(deal(number, { game }), number, 50)])) {
      const [board, legal] = [boardOf(position), legalMoves(patience, position)];
      const tables = (moves) =>
        new Set(
          [position, ...moves.map((move) => playLegal(patience, position, move))].map((each) =>
            boardOf(each).key.join(),
          ),
        );
      const listed = movesOf([...steps.subarray(0, listSteps(board, steps))]);
      expect(legal).toEqual(expect.arrayContaining(listed));
      expect(tables(listed)).toEqual(tables(legal));
      const before = stateOf(board);
      for (const move of legal) {
        board.play(stepFor(move));
        expect(stateOf(board)).toEqual(stateOf(boardOf(playLegal(patience, position, move))));
        board.undo();
      }
      expect(stateOf(board)).toEqual(before);
    }
  });

  it('agrees with the known verdicts', () => {
    const rows = KNOWN.filter((row) => row[game].endsWith('winnable')).slice(0, IS_THOROUGH ? undefined : 30);
    const verdicts = rows.map(
      ({ deck }) => solve(deal(deck.split(' '), { game }), { verdictOnly: true, maxStates: 300_000 }).verdict,
    );
    expect(rows.filter((row, at) => ![row[game], 'unknown'].includes(verdicts[at]))).toEqual([]);
    expect(verdicts.filter((verdict) => verdict !== 'unknown').length).toBeGreaterThan(0.85 * rows.length);
  });

  it('agrees with a plain search on seeded positions, about a win and about being stuck', () => {
    const counts = { winnable: 0, unwinnable: 0, stuck: 0 };
    for (const position of SEEDED[game]()) {
      const canWin = canReach(position, IS_THOROUGH ? 5000 : 600);
      if (canWin === undefined) continue;
      const { verdict } = solve(position, { verdictOnly: true });
      expect(verdict, JSON.stringify(position)).toBe(canWin ? 'winnable' : 'unwinnable');
      counts[verdict]++;
      const last = [...wander(position, 1, 40)].at(-1);
      const goesOn = (other) =>
        cardsInTableau(other) !== cardsInTableau(last) ||
        cardsFaceDown(other) < cardsFaceDown(last) ||
        isWon(patience, other);
      const canGoOn = canReach(last, 600, goesOn);
      if (canGoOn !== undefined) expect(withoutPauses(gameOf({ game }).searchStuck(last))).toBe(!canGoOn);
      counts.stuck += Number(canGoOn === false);
    }
    expect(Math.min(...Object.values(counts))).toBeGreaterThan(5);
  });

  it('wins its listed deals, by lines that replay', () => {
    const listed = gameOf({ game }).winnableDeals({ game }, 'easy');
    for (const number of listed.filter((_, at) => IS_THOROUGH || at % 100 === 99)) {
      const first = deal(number, { game });
      expect(statusOf(valueOf(replay(first, solve(first).moves)))).toBe('won');
    }
  });
});

it('says unknown when its budget runs out', () => {
  expect(solve(deal(1, { game: 'golf' }), { maxStates: 10 })).toMatchObject({
    verdict: 'unknown',
    states: 10,
  });
});

it.each([1, 8, 9, 22])('shows a win of Aces Up %i without sliding cards round and round', (number) => {
  const line = solve(deal(number, { game: 'aces-up' })).moves.map((move) => (/\d$/u.test(move) ? 's' : '.'));
  expect(line.join('')).not.toMatch(/s{6}/u);
});
