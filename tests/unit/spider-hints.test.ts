import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { type Advice, firstAdvance, movesOfPlan } from '../../src/advice/advice.ts';
import { weightsFor } from '../../src/games/spider/advice/all-weights.ts';
import { courseOf } from '../../src/games/spider/advice/course.ts';
import { thinkingOn } from '../../src/games/spider/advice/thinking.ts';
import { legalMoves } from '../../src/games/spider/play.ts';
import { Random } from '../../src/cards/random.ts';
import { isWon, type SpiderPosition, viewOf } from '../../src/games/spider/position.ts';
import { SUIT_COUNTS } from '../../src/games/spider/rules.ts';
import { whole } from '../../src/games/spider/whole.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { after, replayed } from '../../src/games/spider/solver/line.ts';
import { hiddenCards, numbered, reshuffled, runTo, sketch } from '../support/spider.ts';

const { adviser } = whole;
const adviceOn = (position: SpiderPosition, wantsOthers = false): Advice =>
  withoutPauses(adviser.advise(viewOf(position), { wantsOthers }));
const unseenCards = (position: SpiderPosition): number => hiddenCards(position) + position.stock.length;
/** No move raises it, so a line that lowers it cannot be part of a circle. */
const workLeft = (position: SpiderPosition): number => unseenCards(position) - position.finished.length;

function courseWith({ planning, walk, raceWalk, ...changes }, position: SpiderPosition) {
  const thinking = thinkingOn(viewOf(position), weightsFor(position.rules), {});
  const hasty = thinking.effort.choosing.at(-1);
  const choosing = [
    {
      ...hasty,
      planning: planning ?? hasty.planning,
      walk: walk ?? hasty.walk,
      raceWalk: raceWalk ?? hasty.raceWalk,
    },
  ];
  return withoutPauses(courseOf({ ...thinking, effort: { ...thinking.effort, ...changes, choosing } }));
}

describe('following the hints', () => {
  it.each(SUIT_COUNTS)('moves on for good with every plan in %i suits, and stops at a new card', (suits) => {
    let position = numbered(2, suits);
    for (;;) {
      const { plans, prospect } = adviceOn(position, true);
      if (plans[0] === undefined || prospect === 'no-win-found') break;
      expect(new Set(plans.map((plan) => plan[0]!.moves.join())).size).toBe(plans.length);
      expect(plans.length).toBeLessThanOrEqual(4);
      for (const plan of plans) {
        expect(unseenCards(movesOfPlan(plan).slice(0, -1).reduce(after, position))).toBe(
          unseenCards(position),
        );
        expect(workLeft(firstAdvance(plan).reduce(after, position))).toBeLessThan(workLeft(position));
      }
      position = firstAdvance(plans[0]).reduce(after, position);
    }
    expect(position.stock).toEqual([]);
  });

  it('wins most deals in one suit', () => {
    const won = [11, 12, 13, 14, 15].filter((number) => {
      let position = numbered(number, 1);
      for (let [plan] = adviceOn(position).plans; plan; [plan] = adviceOn(position).plans) {
        position = movesOfPlan(plan).reduce(after, position);
      }
      return isWon(position);
    });
    expect(won.length).toBeGreaterThanOrEqual(3);
  });

  it('gives the same hints and true reasons, whatever the unseen cards are', () => {
    let position = numbered(3, 2);
    for (let asked = 0; asked < 15; asked++) {
      const advice = adviceOn(position);
      const moves = movesOfPlan(advice.plans[0]!);
      expect(adviceOn(reshuffled(position))).toEqual(advice);
      expect(adviceOn(position, true).plans[0]).toEqual(advice.plans[0]);
      expect(adviser.planOf(reshuffled(position), moves)).toEqual(advice.plans[0]);
      expect(advice.winChance * (1 - advice.winChance)).toBeGreaterThan(0);
      position = moves.reduce(after, position);
    }
  });
});

describe('playing only the first move of each hint', () => {
  function expectNoCircle(start: SpiderPosition): void {
    const met = new Set<string>();
    let position = start;
    for (let [plan] = adviceOn(position).plans; plan; [plan] = adviceOn(position).plans) {
      expect(met).not.toContain(JSON.stringify(position.columns));
      met.add(JSON.stringify(position.columns));
      position = after(position, plan[0]!.moves[0]!);
    }
    expect(position.stock).toEqual([]);
  }

  // With so little work the chooser often gives up, so the kinds of line take turns.
  it.each([
    ['the planner', { walk: 0 }],
    ['the race', { raceWalk: 0 }],
    ['a short-sighted planner', { planning: { enough: 8, most: 30 } }],
  ])('does not circle where the walk through %s fails', (_, changes) => {
    const met = new Set<string>();
    let position = numbered(7, 2);
    for (
      let { line } = courseWith(changes, position);
      line.length > 0;
      { line } = courseWith(changes, position)
    ) {
      expect(met).not.toContain(JSON.stringify(position.columns));
      met.add(JSON.stringify(position.columns));
      position = replayed(position, line.slice(0, 1)).end;
    }
    expect(position.stock).toEqual([]);
  });

  it('leads on from where hints have circled', () => {
    const table = readFileSync(new URL('../data/hint-circles.tsv', import.meta.url), 'utf8');
    const [, number, moves] = /^--game spider --deal (\d+)\t(.+)$/mu.exec(table)!;
    expectNoCircle(moves!.split(' ').reduce(after, numbered(Number(number), 1)));
  });

  it.each(SUIT_COUNTS)('comes to the end of a game in %i suits that began with stray moves', (suits) => {
    const random = new Random(suits);
    let position = numbered(6, suits);
    for (let strays = 0; strays < 8; strays++) {
      const moves = legalMoves(position);
      position = after(position, moves[random.below(moves.length)]!);
    }
    expectNoCircle(position);
  });
});

describe('a search that runs out', () => {
  const courseWithin = (most: number, position: SpiderPosition, states = most) =>
    courseWith({ planning: { enough: most, most }, rings: { enough: most, most }, states }, position);
  const position = sketch(['KH | 9S 5H 7H', '8H', '6H', '4S', 'TS', 'KS', 'KS', 'KH', 'AS', 'AH']);

  it('tidies, and does not call the game lost', () => {
    expect(courseWithin(100, position).prospect).toBe('hidden');
    const { line, prospect } = courseWithin(3, position);
    expect([replayed(position, line).moves, prospect]).toEqual([['3:6H-1'], 'no-win-found']);
    expect(courseWithin(1, position)).toMatchObject({ line: [], prospect: 'no-win-found' });
  });

  it("falls back on the solver's win, which also leads on by first moves", () => {
    let now = sketch([`3S ${runTo(8)} AS`, '2S 4S', '6S 7S', '5S']);
    for (let moves = 0; moves < 20 && !isWon(now); moves++) {
      const { line, prospect } = courseWithin(1, now, 1000);
      expect(prospect).toBe('proven-win');
      now = replayed(now, line.slice(0, 1)).end;
    }
    expect(isWon(now)).toBe(true);
  });
});

describe('a hint', () => {
  const row = 'TH 9H 8H 7H 6H 5H 4H 3H 2H AH';

  it('spreads a suit out for the last row instead of finishing it', () => {
    const position = sketch([runTo(2), 'AS', 'KH QH JH'], row);
    const plan = adviceOn(position).plans[0]!;
    expect(plan.at(-1)).toEqual({ moves: ['d'], reason: { code: 'deal-row' }, advances: true });
    expect(plan.map(({ reason }) => reason.code)).toContain('fills-for-deal');
    expect(adviceOn(after(position, 'AS-1'))).toEqual({
      plans: [],
      winChance: 0,
      otherChances: [],
      prospect: 'proven-loss',
    });
  });

  it('proves the win once every card is in sight', () => {
    expect(adviceOn(sketch([runTo(3), 'AS 2S']))).toMatchObject({ winChance: 1, prospect: 'proven-win' });
    expect(adviceOn(sketch([])).plans).toEqual([]);
  });

  it('says what each move does', () => {
    const position = sketch(['3H 4H | 7S 2H', '8S 5H', '6H', '9H', '3S']);
    const plan = adviser.planOf(position, ['5H-3', '8S-4', '2H-5', '7S-4']);
    expect(plan.map(({ reason }) => reason)).toEqual([
      { code: 'joins-suit', card: '5H', next: '6H' },
      { code: 'empties-column', column: 2 },
      { code: 'towards-turning' },
      { code: 'leaves-one-hidden' },
    ]);
    expect(plan.map(({ advances }) => advances)).toEqual([false, false, false, true]);
  });
});
