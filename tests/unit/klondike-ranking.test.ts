import { expect, it } from 'vitest';
import { Random } from '../../src/cards/random.ts';
import { whole } from '../../src/games/klondike/whole.ts';
import { deal, hint, legalMoves } from '../../src/index.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { adviceOn, withUnseenShuffled } from '../support/advice.ts';
import { expectSolversVerdicts } from '../support/checked-ranking.ts';
import { after, randomPlay, RULE_SETS } from '../support/positions.ts';
import { THROWN_AWAY } from '../support/thrown-away.ts';

const rank = (position, options = {}, report?) =>
  withoutPauses(whole.adviser.rank(whole.viewOf(position), options, report));
const entryOf = (ranking, move) => ranking.find((each) => each.move === move);
const CROSSROADS = after(deal(THROWN_AWAY.deal, THROWN_AWAY.rules), THROWN_AWAY.moves.split(' 3S-5')[0]);

it.each(RULE_SETS)(
  'ranks every move without peeking in draw $draw, $passes passes, take-back $takeBack',
  (rules) => {
    const random = new Random(5);
    const position = [...randomPlay(deal(3, rules), random, 7)].at(-1).position;
    const ranking = rank(position);
    expect(ranking.map(({ move }) => move).toSorted()).toEqual(legalMoves(position).toSorted());
    const chances = ranking.map(({ winChance }) => winChance);
    expect(chances).toEqual(chances.toSorted((one, other) => other - one));
    expect(chances[0]).toBeLessThan(1);
    const { moves, winChance } = hint(position);
    expect(entryOf(ranking, moves[0]).winChance).toBe(winChance);
    expect(rank(withUnseenShuffled(position, random))).toEqual(ranking);
  },
);

it('shows how much a plain mistake gives away, in its first figures too', () => {
  const reported = [];
  const ranking = rank(CROSSROADS, {}, (soFar) => reported.push(soFar));
  expect(reported).toHaveLength(1);
  for (const each of [...reported, ranking]) {
    expect(each[0].winChance - entryOf(each, '3S-5').winChance).toBeGreaterThan(0.15);
  }
});

it('shows a safe card and a turn of a stock that comes round again as equal', () => {
  const ranking = rank(deal(42));
  expect(entryOf(ranking, 'AC-f')).toEqual({ ...entryOf(ranking, 'd'), move: 'AC-f', place: 1 });
});

it.each([
  [7, { draw: 1 }, 'AH-f TD-6'],
  [12, { draw: 3 }, '4D-7 d'],
])('ranks nothing above the natural hint in deal %i', (number, rules, moves) => {
  const position = after(deal(number, rules), moves);
  expect(rank(position, { style: 'natural' })[0].move).toBe(hint(position, { style: 'natural' }).moves[0]);
});

it('gives a close alternative the figure that the ranking gives it', () => {
  const position = after(deal(9), 'AD-f d');
  const [{ moves, winChance }] = hint(position, { style: 'natural' }).alternatives;
  expect(entryOf(rank(position, { style: 'natural' }), moves[0]).winChance).toBe(winChance);
});

it('gives the next best plans their own chances, the best first', () => {
  const positions = [...randomPlay(deal(2, { draw: 3 }), new Random(1), 30)].map(({ position }) => position);
  const gaps = positions.flatMap((position) => {
    const { plans, winChance, otherChances } = adviceOn(position);
    expect(otherChances).toHaveLength(Math.max(0, plans.length - 1));
    const chances = [winChance, ...otherChances];
    expect(chances).toEqual(chances.toSorted((one, other) => other - one));
    return otherChances.map((chance) => winChance - chance);
  });
  expect(gaps).toContain(0);
  expect(Math.max(...gaps)).toBeGreaterThan(0.05);
});

it('gives the solver’s verdicts once every card is known', () => {
  const games = [1, 2, 4].map((number) => deal(number, { draw: 3, openCards: true }));
  const positions = games.flatMap((first) =>
    [...randomPlay(first, new Random(2), 12)].map(({ position }) => position),
  );
  expectSolversVerdicts(positions);
});
