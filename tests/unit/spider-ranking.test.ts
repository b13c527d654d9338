import { expect, test } from 'vitest';
import { movesOfPlan } from '../../src/advice/advice.ts';
import { adviser } from '../../src/games/spider/advice/adviser.ts';
import { guessesAt } from '../../src/games/spider/advice/guesses.ts';
import { cardIn, viewOf } from '../../src/games/spider/position.ts';
import { SUIT_COUNTS } from '../../src/games/spider/rules.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { checkedRanking } from '../support/checked-ranking.ts';
import { after } from '../support/positions.ts';
import { numbered, reshuffled, runTo, sketch } from '../support/spider.ts';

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

test('a guess holds just the unseen cards, and the seed picks the guesses', () => {
  const position = after(numbered(1, 4), ['d']);
  const unseen = [...position.stock, ...position.columns.flatMap(({ faceDown }) => faceDown)];
  const guesses = guessesAt(viewOf(position), 1);
  for (const guess of guesses) expect(guess.map(cardIn).toSorted()).toEqual(unseen.map(cardIn).toSorted());
  expect(new Set(guesses.map(String)).size).toBe(guesses.length);
  expect(guessesAt(viewOf(position), 2)).not.toEqual(guesses);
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
