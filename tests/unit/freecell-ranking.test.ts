import { expect, test } from 'vitest';
import { adviser } from '../../src/games/freecell/advice/adviser.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { checkedRanking, expectSolversVerdicts } from '../support/checked-ranking.ts';
import { cramped, numbered } from '../support/freecell.ts';

test("every move has the solver's verdict, and the hint's move leads", () => {
  expectSolversVerdicts([numbered(1), ...Array.from({ length: 40 }, (_, seed) => cramped(seed))]);
});

test('a move is called lost only when that is proven', () => {
  const chancesAt = (effort) =>
    checkedRanking(numbered(11_982), { effort }).map(({ winChance }) => winChance);
  expect(checkedRanking(numbered(11_982))[0]).toMatchObject({ winChance: 0.5, undecided: true });
  expect(new Set(chancesAt('strong'))).toEqual(new Set([0]));
});

test('first figures for every move are reported on the way', () => {
  const reports = [];
  const ranking = withoutPauses(
    adviser.rank(numbered(11_982), { effort: 'strong' }, (soFar) => reports.push(soFar)),
  );
  expect(reports[0]).toHaveLength(ranking.length);
  expect([reports[0][0].winChance, ranking[0].winChance]).toEqual([0.5, 0]);
});
