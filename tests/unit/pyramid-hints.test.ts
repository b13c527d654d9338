import { expect, test } from 'vitest';
import { type Advice, movesOfPlan } from '../../src/advice/advice.ts';
import { adviser } from '../../src/games/pyramid/advice/adviser.ts';
import type { Card } from '../../src/cards/card.ts';
import { numberedDeck } from '../../src/cards/shuffle.ts';
import { cardsIn, cardsInPlay, legalMoves } from '../../src/games/pyramid/play.ts';
import { deal, hasSeenStock, isWon, type PyramidPosition, viewOf } from '../../src/games/pyramid/position.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { played, RULE_SETS, table, USUAL } from '../support/pyramid.ts';

const firstMove = (plan) => movesOfPlan(plan).slice(0, 1);
const adviceOn = (position: PyramidPosition, wantsOthers = false): Advice =>
  withoutPauses(adviser.advise(viewOf(position), { wantsOthers }));

test.each([1, 2, 3, 4])('the order of the unseen cards does not change the advice on deal %i', (number) => {
  const position = played(deal(numberedDeck(number), USUAL), ['d', 'd']);
  const [top, ...unseen] = position.stock;
  const advice = adviceOn(position, true);
  expect(adviceOn({ ...position, stock: [top!, ...unseen.toReversed()] }, true)).toEqual(advice);
  expect(adviceOn(position).plans).toEqual(advice.plans.slice(0, 1));
  expect(unseen.filter((card) => JSON.stringify(advice).includes(card))).toEqual([]);
});

test.each(
  RULE_SETS.flatMap((rules, index) => [
    { rules, number: index + 1, follow: index < 3 ? firstMove : movesOfPlan },
  ]),
)('hints end in a win or a proven loss, and never in a circle: deal $number', ({ rules, number, follow }) => {
  let position = deal(numberedDeck(number), rules);
  const seen = new Set<string>();
  for (let [plan] = adviceOn(position).plans; plan !== undefined; [plan] = adviceOn(position).plans) {
    expect(hasSeenStock(position) || movesOfPlan(plan).length === 1).toBe(true);
    position = played(position, follow(plan));
    expect(seen.has(JSON.stringify(position))).toBe(false);
    seen.add(JSON.stringify(position));
  }
  expect(isWon(position) || adviceOn(position).prospect === 'proven-loss').toBe(true);
});

test('with every card known, each plan is a win and begins in its own way', () => {
  const position = { ...table('AC 6D 7D', '6C 7C QC'), pass: 2 };
  const { plans, ...outlook } = adviceOn(position, true);
  expect(outlook).toEqual({
    winChance: 1,
    otherChances: plans.slice(1).map(() => 1),
    prospect: 'proven-win',
  });
  expect(plans.map((plan) => isWon(played(position, movesOfPlan(plan))))).not.toContain(false);
  expect(new Set(plans.map(([step]) => step!.moves[0])).size).toBe(plans.length);
  expect(plans.length).toBeGreaterThan(1);
  expect(adviceOn(table('6C 7C', ''))).toEqual({
    plans: [],
    winChance: 0,
    otherChances: [],
    prospect: 'proven-loss',
  });
});

test('a lost game is played on to clear cards, since Pyramid has none to get up', () => {
  const { plans, prospect } = adviceOn({ ...table('AC 6D 8D', '7C'), pass: 2 });
  expect([prospect, movesOfPlan(plans[0]!)]).toEqual(['proven-loss', ['7C-6D']]);
});

test('a locked pyramid is lost in any order of the stock, so the hints stop turning', () => {
  const unseenKings = table('7C 6C 6D', 'KC KD KH 2C');
  expect(adviceOn(unseenKings)).toMatchObject({ plans: [], prospect: 'proven-loss' });
  expect(adviceOn(table('2D 6C 6D', 'KC KD KH 7C')).prospect).toBe('hidden');
});

test('no hint turns past a pair in the pyramid that it takes later', () => {
  const turnedPast = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((number) => {
    let position = played(deal(numberedDeck(number), USUAL), Array(25).fill('d'));
    return movesOfPlan(adviceOn(position).plans[0] ?? []).flatMap((move, index, line) => {
      const open = cardsInPlay(position).filter((card) => position.pyramid.includes(card));
      position = played(position, [move]);
      const liesOpen = (later) => later !== 'd' && cardsIn(later).every((card) => open.includes(card));
      return move === 'd' ? line.slice(index).filter(liesOpen) : [];
    });
  });
  expect(turnedPast).toEqual([]);
});

test('a pair that a hint holds out is not turned past when its partner comes', () => {
  const outcomes = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].flatMap((number) => {
    const promised = new Set<Card>();
    const met: { number: number; pair: string; isLeft: boolean }[] = [];
    for (let position = deal(numberedDeck(number), USUAL); !hasSeenStock(position);) {
      const step = adviceOn(position).plans[0]?.[0];
      if (step === undefined) break;
      const { moves, reason } = step;
      for (const pair of legalMoves(position)) {
        if (pair !== 'd' && cardsIn(pair).some((card) => promised.has(card)))
          met.push({ number, pair, isLeft: moves[0] === 'd' });
      }
      if (reason.code === 'seeks-opener' || reason.code === 'seeks-partner') promised.add(reason.card);
      position = played(position, moves);
    }
    return met;
  });
  expect(outcomes.length).toBeGreaterThan(0);
  expect(outcomes.filter(({ isLeft }) => isLeft)).toEqual([]);
});
