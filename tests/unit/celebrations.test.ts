import { describe, expect, it } from 'vitest';
import { ORDERED_DECK, rankOf, suitOf } from '../../src/cards/card.ts';
import { faceUp } from '../../src/engine/pile.ts';
import { cascade } from '../../src/web/features/endings/shows/cascade.ts';
import { sceneOf } from '../../src/web/features/endings/shows/scene.ts';
import { CELEBRATIONS, celebrationInTurn } from '../../src/web/features/endings/shows/turns.ts';

const RESULT = { width: 240, height: 190 };
const inSuit = (suit: string) =>
  ORDERED_DECK.filter((card) => suitOf(card) === suit).toSorted((one, other) => rankOf(one) - rankOf(other));
const HOMES = {
  foundations: ['C', 'D', 'H', 'S'].map(inSuit),
  'two decks on one pile': [Array.from({ length: 8 }, () => inSuit('S')).flat()],
  'part of a deck': [ORDERED_DECK.slice(0, 29)],
};
const TABLES = [
  { size: { width: 320, height: 460 }, card: { width: 41, height: 68 } },
  { size: { width: 390, height: 735 }, card: { width: 50, height: 82 } },
  { size: { width: 790, height: 390 }, card: { width: 72, height: 101 } },
  { size: { width: 1440, height: 835 }, card: { width: 140, height: 196 } },
];

function sceneWith(homes, { size, card }, isAtFoot = false) {
  const piles = homes.map((cards, index) => ({
    pile: {
      id: `home-${index}`,
      kind: homes.length > 1 ? 'foundation' : 'discard',
      cards: cards.map(faceUp),
    },
    points: cards.map(() => ({ x: index * card.width, y: isAtFoot ? size.height - card.height - 4 : 4 })),
  }));
  return sceneOf({ size, card, piles }, RESULT);
}

const SCENES = Object.values(HOMES).flatMap((homes) =>
  TABLES.flatMap((table) => [sceneWith(homes, table), sceneWith(homes, table, true)]),
);

it('takes the cards from the top of each home pile in turn', () => {
  const cardsOf = (homes) => sceneWith(homes, TABLES[0]).performers.map(({ card }) => card);
  expect(cardsOf(HOMES.foundations).slice(0, 6)).toEqual(['KC', 'KD', 'KH', 'KS', 'QC', 'QD']);
  expect(cardsOf(HOMES['part of a deck'])).toEqual(ORDERED_DECK.slice(0, 29).toReversed());
});

it('begins with the cascade, comes round again, and takes any stored count', () => {
  expect([0, 1, 2, 3, 4, -1, 1.5, Infinity].map((turn) => celebrationInTurn(turn).name).join(' ')).toBe(
    'cascade fireworks ring-dance northern-lights cascade cascade fireworks cascade',
  );
});

describe.each(CELEBRATIONS)('$name', ({ showFor }) => {
  it('starts from home, and lasts 10 to 20 seconds', () => {
    for (const scene of SCENES) {
      const { poseAt, durationMs } = showFor(scene);
      expect(durationMs).toBeGreaterThanOrEqual(10_000);
      expect(durationMs).toBeLessThan(20_000);
      const offHome = scene.performers.filter((each) => {
        const { x, y, angle } = poseAt(each, 0);
        return Math.hypot(x - each.home.x, y - each.home.y, angle) !== 0;
      });
      expect(offHome).toEqual([]);
    }
  });

  it('rests with the middle of every card on the table, and none behind the result', () => {
    for (const scene of SCENES) {
      const strays = scene.performers.map(showFor(scene).still).filter(({ x, y }) => {
        const [across, down] = [Math.abs(x - scene.size.width / 2), Math.abs(y - scene.size.height / 2)];
        const isOnTable = across <= scene.size.width / 2 && down <= scene.size.height / 2;
        return !isOnTable || (across < RESULT.width * 0.45 && down < RESULT.height * 0.45);
      });
      expect(strays).toEqual([]);
    }
  });
});

it('bounces each card of the cascade on the foot of the table, and out at a side', () => {
  for (const scene of SCENES) {
    const { poseAt, durationMs } = cascade(scene);
    const floor = scene.size.height - scene.card.height / 2;
    const heights = Array.from({ length: 500 }, (_, step) => poseAt(scene.performers[0], step * 5).y);
    const bounce = heights.findIndex((y, step) => y > heights[step - 1] && y > heights[step + 1]);
    expect(floor - heights[bounce]).toBeLessThan(10);
    expect(Math.max(...heights)).toBeLessThanOrEqual(floor);
    expect(floor - Math.min(...heights.slice(bounce))).toBeGreaterThan(scene.size.height / 5);
    const isInView = ({ x }) =>
      Math.abs(x - scene.size.width / 2) < (scene.size.width + scene.card.width) / 2;
    expect(scene.performers.map((each) => poseAt(each, durationMs)).filter(isInView)).toEqual([]);
  }
});

it('leaves the same trails at any frame rate', () => {
  const stampsAt = (frameMs: number) => {
    const [stamps, { paint }] = [[], cascade(SCENES[0])];
    const brush = { context: undefined, stamp: (...stamp) => stamps.push(stamp) };
    for (let ms = 0; ms < 2000; ms += frameMs) paint(brush, ms, ms + frameMs);
    return stamps;
  };
  expect(stampsAt(8).length).toBeGreaterThan(100);
  expect(stampsAt(8)).toEqual(stampsAt(50));
});
