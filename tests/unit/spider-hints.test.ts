import { describe, expect, it } from 'vitest';
import { type Advice, firstAdvance, movesOfPlan } from '../../src/advice/advice.ts';
import { adviser } from '../../src/games/spider/advice/adviser.ts';
import { Random } from '../../src/cards/random.ts';
import { shuffled } from '../../src/cards/shuffle.ts';
import { isWon, type SpiderPosition, viewOf } from '../../src/games/spider/position.ts';
import { SUIT_COUNTS } from '../../src/games/spider/rules.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { after } from '../../src/games/spider/solver/line.ts';
import { hiddenCards, numbered, runTo, sketch } from '../support/spider.ts';

const adviceOn = (position: SpiderPosition, wantsOthers = false): Advice =>
  withoutPauses(adviser.advise(viewOf(position), { wantsOthers }));
const unseenCards = (position: SpiderPosition): number => hiddenCards(position) + position.stock.length;
/** No move raises it, so a line that lowers it cannot be part of a circle. */
const workLeft = (position: SpiderPosition): number => unseenCards(position) - position.finished.length;

function reshuffled(position: SpiderPosition): SpiderPosition {
  const unseen = shuffled(
    [...position.stock, ...position.columns.flatMap(({ faceDown }) => faceDown)],
    new Random(1),
  );
  const columns = position.columns.map(({ faceDown, faceUp }) => ({
    faceDown: unseen.splice(0, faceDown.length),
    faceUp,
  }));
  return { ...position, columns, stock: unseen };
}

describe('following the hints', () => {
  it.each(SUIT_COUNTS)('moves on for good with every plan in %i suits, and stops at a new card', (suits) => {
    let position = numbered(2, suits);
    for (let { plans } = adviceOn(position, true); plans[0]; { plans } = adviceOn(position, true)) {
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
    expect(adviceOn(position).prospect).toBe(isWon(position) ? 'proven-win' : 'proven-loss');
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

describe('a hint', () => {
  const row = 'TH 9H 8H 7H 6H 5H 4H 3H 2H AH';

  it('spreads a suit out for the last row instead of finishing it', () => {
    const position = sketch([runTo(2), 'AS', 'KH QH JH'], row);
    const plan = adviceOn(position).plans[0]!;
    expect(plan.at(-1)).toEqual({ moves: ['d'], reason: { code: 'deal-row' }, advances: true });
    expect(plan.map(({ reason }) => reason.code)).toContain('fills-for-deal');
    expect(adviceOn(after(position, 'AS-1'))).toEqual({ plans: [], winChance: 0, prospect: 'proven-loss' });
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
      { code: 'frees-card', card: '7S' },
      { code: 'turns-card', column: 1 },
    ]);
    expect(plan.map(({ advances }) => advances)).toEqual([false, false, false, true]);
  });
});
