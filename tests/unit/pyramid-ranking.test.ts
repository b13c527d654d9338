import { expect, test } from 'vitest';
import { numberedDeck } from '../../src/cards/shuffle.ts';
import { adviser } from '../../src/games/pyramid/advice/adviser.ts';
import { deal, hasSeenStock, viewOf } from '../../src/games/pyramid/position.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { checkedRanking, expectSolversVerdicts } from '../support/checked-ranking.ts';
import { played, RULE_SETS, smallPosition, table, USUAL } from '../support/pyramid.ts';

test("with the stock seen, every move has the solver's verdict, and the hint's move leads", () => {
  const positions = Array.from({ length: 400 }, (_, seed) => smallPosition(seed + 1, RULE_SETS[seed % 4]));
  expectSolversVerdicts(positions.filter(hasSeenStock));
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])('unseen cards change nothing and prove nothing, on deal %i', (number) => {
  const position = played(deal(numberedDeck(number), RULE_SETS[number % 4]), ['d', 'd']);
  const [top, ...unseen] = position.stock;
  const ranking = checkedRanking(position, { seed: number });
  expect(checkedRanking({ ...position, stock: [top, ...unseen.toReversed()] }, { seed: number })).toEqual(
    ranking,
  );
  expect(ranking.filter(({ winChance }) => winChance <= 0 || winChance >= 1)).toEqual([]);
});

test('a pair that uses up the only partner of a covered card comes last', () => {
  expect(checkedRanking(table('6C AC QD', '7D 2C 3C 4C', '6H'))).toEqual([
    { move: 'AC-QD', winChance: 0.99, place: 1 },
    { move: 'd', winChance: 0.99, place: 1 },
    { move: '7D-6H', winChance: 0.01, place: 3 },
  ]);
});

test('first figures for every move are reported on the way', () => {
  const reports = [];
  const view = viewOf(deal(numberedDeck(1), USUAL));
  const ranking = withoutPauses(adviser.rank(view, {}, (soFar) => reports.push(soFar)));
  expect(reports.length).toBeGreaterThan(1);
  expect(reports[0]).toHaveLength(ranking.length);
});
