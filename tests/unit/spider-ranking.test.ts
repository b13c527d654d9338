import { expect, test } from 'vitest';
import { movesOfPlan } from '../../src/advice/advice.ts';
import { viewOf } from '../../src/games/spider/position.ts';
import { SUIT_COUNTS } from '../../src/games/spider/rules.ts';
import { whole } from '../../src/games/spider/whole.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { checkedRanking } from '../support/checked-ranking.ts';
import { after } from '../support/positions.ts';
import { numbered, reshuffled, runTo, sketch } from '../support/spider.ts';

const { adviser } = whole;
const rankingAt = (position, options = {}, report?) =>
  withoutPauses(adviser.rank(viewOf(position), options, report));
const entryFor = (ranking, wanted) => ranking.find(({ move }) => move === wanted);

function* hintedFrom(first) {
  for (let position = first; ;) {
    const [plan] = withoutPauses(adviser.advise(viewOf(position), {})).plans;
    if (plan === undefined) return;
    yield position;
    position = after(position, movesOfPlan(plan));
  }
}

test.each(SUIT_COUNTS)('agrees with the hint through a game in %i suits, without peeking', (suits) => {
  const positions = [...hintedFrom(numbered(4, suits))].filter((_, index) => index % 3 === 0);
  const rankings = positions.map((position) => checkedRanking(position, { seed: 5 }));
  expect(positions.map((position) => rankingAt(reshuffled(position), { seed: 5 }))).toEqual(rankings);
  expect(rankings.some((ranking) => ranking.at(-1).place > 1)).toBe(true);
});

test('a row dealt over moves that turn cards is ranked behind them', () => {
  const ranking = rankingAt(numbered(1, 2));
  expect(entryFor(ranking, 'd').winChance).toBeLessThan(ranking[0].winChance);
});

test('a move that leaves too few cards for the last row has no chance', () => {
  const ranking = checkedRanking(sketch([runTo(2), 'AS', 'KH QH JH'], 'TH 9H 8H 7H 6H 5H 4H 3H 2H AH'));
  expect(ranking.filter(({ winChance }) => winChance === 0).map(({ move }) => move)).toEqual(['2:AS-1']);
});

test('with every card in sight the figures are proofs, and first ones come on the way', () => {
  const position = [...hintedFrom(numbered(1, 1))].at(-1);
  const reports = [];
  const ranking = rankingAt(position, {}, (soFar) => reports.push(soFar));
  expect(new Set(ranking.map(({ winChance }) => winChance))).toEqual(new Set([1]));
  expect(reports.map(({ length }) => length)).toEqual([ranking.length]);
});

test('the strong effort reports the quick figures first', () => {
  const reports = [];
  rankingAt(numbered(1, 2), { effort: 'strong' }, (soFar) => reports.push(soFar));
  expect(reports).toEqual([rankingAt(numbered(1, 2))]);
});
