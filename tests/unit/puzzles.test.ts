import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { rankOf, suitOf } from '../../src/cards/card.ts';
import { MAXIMS } from '../../src/games/klondike/codes.ts';
import { finish } from '../../src/games/klondike/finish.ts';
import { legalMoves } from '../../src/games/klondike/legality.ts';
import { playLegal } from '../../src/games/klondike/play.ts';
import { hiddenCards, isWon } from '../../src/games/klondike/position.ts';
import { LIST as DRAW_ONE } from '../../src/games/klondike/puzzles/lists/draw-1.ts';
import { LIST as DRAW_THREE } from '../../src/games/klondike/puzzles/lists/draw-3.ts';
import { maker } from '../../src/games/klondike/puzzles/maker.ts';
import { MOST_HIDDEN, MOST_IN_STOCK } from '../../src/games/klondike/puzzles/mine.ts';
import { PLAYERS, ratingOf, TRIES } from '../../src/games/klondike/puzzles/players.ts';
import { shelf } from '../../src/games/klondike/puzzles/shelf.ts';
import { PRESETS } from '../../src/games/klondike/rules.ts';
import { deal, solve } from '../../src/index.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { kabal } from '../support/command.ts';
import { canReach } from '../support/plain-search.ts';
import { after } from '../support/positions.ts';
import { IS_THOROUGH } from '../support/thorough.ts';

const LIMIT = 200_000;
const lists = await Promise.all(shelf.presets.map(async (preset) => [preset, await shelf.list(preset)]));
const sampleOf = (list, stride) => list.filter((_, index) => IS_THOROUGH || index % stride === 0);

const isOnTop = ({ columns }, card) => columns.some(({ faceUp }) => faceUp.at(-1) === card);
const isHome = ({ foundations }, card) => foundations[suitOf(card)] >= rankOf(card);
const cardsIn = ({ faceDown, faceUp }) => [...faceDown, ...faceUp];

/** Holds each thing that the player is told to a search of every legal move. */
function expectTrue(obstacle, lost) {
  const expectNever = (happens) =>
    expect(canReach(lost, happens, LIMIT), JSON.stringify(obstacle)).toBe(false);
  const hasLeft = (card) => {
    const column = lost.columns.findIndex((each) => cardsIn(each).includes(card));
    const depth = cardsIn(lost.columns[column]).indexOf(card);
    return ({ columns }) => cardsIn(columns[column])[depth] !== card;
  };
  const { code, card, other, hosts, awaited } = obstacle;
  if (code === 'never-comes-up') return expectNever(({ waste }) => waste.at(-1) === card);
  if (code === 'one-or-other') {
    const isUncovered = (cover) => {
      const column = lost.columns.findIndex((each) => cardsIn(each).includes(cover));
      return ({ columns }) => columns[column].faceDown.length < cardsIn(lost.columns[column]).indexOf(cover);
    };
    for (const each of [card, other]) expect(canReach(lost, isUncovered(each), LIMIT)).toBe(true);
    return expectNever((at) => isUncovered(card)(at) && isUncovered(other)(at));
  }
  expectNever(hasLeft(card));
  if (hosts.length === 0) expectNever(({ columns }) => columns.some(({ faceUp }) => faceUp.length === 0));
  expectNever((at) => isHome(at, awaited.card) || hosts.some((host) => isOnTop(at, host.card)));
  for (const absence of [...hosts, awaited]) {
    const column = lost.columns.find((each) => cardsIn(each).includes(absence.card));
    const isInStock = [...lost.stock, ...lost.waste].includes(absence.card);
    const comesUp = () => canReach(lost, ({ waste }) => waste.at(-1) === absence.card, LIMIT);
    const holds = {
      home: () => isHome(lost, absence.card),
      taken: () => cardsIn(column)[cardsIn(column).indexOf(absence.card) + 1] === absence.by,
      beneath: () => column.faceDown.includes(absence.card) && cardsIn(column).includes(card),
      buried: () => column.faceDown.includes(absence.card),
      'out-of-reach': () => isInStock && comesUp() === false,
      'no-place': () => isInStock,
    };
    expect(holds[absence.why](), JSON.stringify(absence)).toBe(true);
  }
}

describe.each(lists)('the puzzles of %s', (preset, list) => {
  it('are at least a thousand, all different and all small, with every card on show', () => {
    expect(new Set(list.map(({ position }) => JSON.stringify(position))).size).toBe(list.length);
    expect(list.length).toBeGreaterThanOrEqual(1000);
    for (const { position } of list) {
      expect(position.rules).toEqual({ ...PRESETS[preset], openCards: true });
      expect(hiddenCards(position)).toBeLessThanOrEqual(MOST_HIDDEN);
      expect(position.stock.length + position.waste.length).toBeLessThanOrEqual(MOST_IN_STOCK);
      expect(finish(position)).toBeUndefined();
    }
  });

  it('cover the five pieces of advice, and have a name for each theme', () => {
    const themes = new Set(list.map(({ theme }) => theme));
    expect([...themes]).toEqual(expect.arrayContaining([...MAXIMS, 'king-without-plan']));
    for (const words of Object.values(shelf.words))
      expect(Object.keys(words.themes)).toEqual(expect.arrayContaining([...themes]));
  });

  it('can be won, and are lost after the trap by a search of every legal move', () => {
    for (const { position, trap } of sampleOf(list, 20)) {
      expect(isWon(after(position, solve(position).moves.join(' ')))).toBe(true);
      expect(canReach(after(position, trap), isWon, LIMIT)).toBe(false);
    }
  }, 1_800_000);

  it('say truly why the trap loses, and why any other first move does', () => {
    for (const { position, trap } of sampleOf(list, 60)) {
      for (const move of legalMoves(position)) {
        const lost = playLegal(position, move);
        if (solve(lost, { verdictOnly: true }).verdict !== 'unwinnable') continue;
        const obstacle = withoutPauses(maker.obstacleAfter(position, move, lost));
        if (move === trap) expect(obstacle).toBeDefined();
        if (obstacle === undefined) continue;
        expectTrue(obstacle, lost);
        for (const words of Object.values(shelf.words))
          expect(Object.values(words.explain(obstacle)).join(' ')).toMatch(/^(?!.*undefined)\p{Lu}.+\.$/u);
      }
    }
  }, 3_600_000);

  it('begin with what the miner finds today', () => {
    let [number, found] = [800_000_000 + 10_000_000 * PRESETS[preset].draw, undefined];
    while (found === undefined) found = maker.puzzleIn(number++, PRESETS[preset]);
    const { position, trap, theme, rating } = list[0];
    expect(found).toMatchObject({ trap, theme, rating, position: { columns: position.columns } });
  });
});

it('never changes a list, since results are kept by the number of a puzzle', () => {
  const hashes = [DRAW_ONE, DRAW_THREE].map((list) =>
    createHash('sha256').update(list).digest('hex').slice(0, 16),
  );
  expect(hashes).toEqual(['af397751ecc9710a', 'dcaf614fb2f6b614']);
});

it('rates a puzzle higher the more of the players fail it', () => {
  const solvedByBest = (count) => PLAYERS.map((_, index) => (index >= PLAYERS.length - count ? TRIES : 0));
  const ratings = [4, 3, 2, 1].map((count) => ratingOf(solvedByBest(count)));
  expect(ratings).toEqual(ratings.toSorted((one, other) => one - other));
  expect(ratingOf(PLAYERS.map(() => TRIES / 2))).toBe(PLAYERS[2].rating);
});

describe('kabal puzzles', () => {
  it.each([
    [[], {}],
    [['--draw', '3', '--take-back'], { draw: 3, takeBack: true }],
    [['--passes', '3'], { passes: 3 }],
  ])('with %j gives lines that win and traps that lose', async (flags, rules) => {
    const { status, stdout } = await kabal('puzzles', '--count', '2', '--seed', '3', '--json', ...flags);
    const puzzles = stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect([status, puzzles.length]).toEqual([0, 2]);
    for (const { deck, moves, solution, trap, rating } of puzzles) {
      const position = after(deal(deck.split(' '), rules), moves);
      expect(isWon(after(position, solution))).toBe(true);
      expect(canReach(after(position, trap), isWon, LIMIT)).toBe(false);
      expect(rating).toBeGreaterThanOrEqual(400);
    }
  });

  it('gives the same for one seed, and others for another', async () => {
    const [one, again, other] = await Promise.all(
      ['1', '1', '2'].map((seed) => kabal('puzzles', '--seed', seed)),
    );
    expect(one.stdout).toMatch(/^Puzzle .+rated \d+\n[^]+\nTrap +\S+ \(.+\)\nSolution +\S/u);
    expect(again.stdout).toBe(one.stdout);
    expect(other.stdout).not.toBe(one.stdout);
  });

  it.each([
    [['--game', 'golf'], 'Golf has no puzzles'],
    [['--count', '0'], '--count'],
  ])('refuses %j as bad usage', async (flags, cause) => {
    expect(await kabal('puzzles', ...flags)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
  });
});
