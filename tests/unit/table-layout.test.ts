import { describe, expect, it } from 'vitest';
import { Random } from '../../src/cards/random.ts';
import { isOnTable } from '../../src/engine/pile.ts';
import { GAME_IDS } from '../../src/games/books.ts';
import { deal, legalMoves, play } from '../../src/index.ts';
import { gameOf } from '../../src/library/lookup.ts';
import { INDEX_DEPTH } from '../../src/web/art/shape.ts';
import { fitTable } from '../../src/web/table/fitting.ts';
import { overlap } from '../../src/web/table/geometry.ts';
import { layOut } from '../../src/web/table/layout.ts';
import { valueOf } from '../support/results.ts';

/** What the bars leave of each screen. */
const TABLES = {
  smallPhone: { width: 320, height: 460 },
  phone: { width: 390, height: 736 },
  sidewaysPhone: { width: 780, height: 390 },
  tablet: { width: 820, height: 1050 },
  sidewaysTablet: { width: 1180, height: 760 },
  laptop: { width: 1440, height: 835 },
};
const PLAIN = { hasStrip: false, isLeftHanded: false, stockPlace: 'top', faces: 'auto' };
const WISHES = [
  PLAIN,
  { ...PLAIN, isLeftHanded: true, faces: 'classic' },
  { ...PLAIN, stockPlace: 'bottom', faces: 'large' },
  { ...PLAIN, stockPlace: 'bottom', isLeftHanded: true },
];

function laidOut(position, size, wishes = PLAIN, panel?) {
  const game = gameOf(position.rules);
  const fitting = fitTable(size, game.piles(position), game.seating, {
    ...wishes,
    isScreenUpright: size.height > size.width,
  });
  const layout = layOut(fitting, game.piles(position), panel);
  const cards = layout.piles
    .filter(({ pile }) => isOnTable(pile))
    .flatMap(({ pile, slot, points }) =>
      [slot, ...points].map((point) => ({ ...point, ...layout.card, pile })),
    );
  return { ...layout, fitting, cards, of: (kind) => layout.piles.filter(({ pile }) => pile.kind === kind) };
}

function midGame(rules, moves) {
  const random = new Random(moves);
  let position = deal(5, rules);
  for (let made = 0; made < moves && legalMoves(position).length > 0; made++) {
    const legal = legalMoves(position);
    position = valueOf(play(position, legal[random.below(legal.length)]));
  }
  return position;
}

const lowest = ({ cards }) => Math.max(...cards.map(({ y, height }) => y + height));
const stepsOf = ({ points }) => points.slice(1).map(({ y }, index) => y - points[index].y);

describe.each([...GAME_IDS.map((game) => ({ game })), { draw: 3 }])('%j', (rules) => {
  const positions = [0, 25, 90].map((moves) => midGame(rules, moves));

  it.each(Object.entries(TABLES))(
    'lies inside a %s, with the piles apart and each index on show',
    (_, size) => {
      for (const [position, wishes] of positions.flatMap((each) => WISHES.map((wished) => [each, wished]))) {
        const { cards, card, fitting, of } = laidOut(position, size, wishes);
        const isOutside = ({ x, y }) =>
          x < 0 || y < -1 || x + card.width > size.width || y + card.height > size.height;
        const collides = (one) =>
          cards.some(
            (other) =>
              one.pile !== other.pile &&
              (one.pile.kind !== 'spot' || other.pile.kind !== 'spot') &&
              overlap(one, other) > 0,
          );
        expect(cards.filter((each) => isOutside(each) || collides(each))).toEqual([]);
        const shown = of('column').flatMap((column) =>
          stepsOf(column).filter((_step, index) => column.pile.cards[index].faceUp),
        );
        expect(Math.min(...shown)).toBeGreaterThan(INDEX_DEPTH[fitting.shape.pips] * card.width - 0.3);
      }
    },
  );

  it.each(['smallPhone', 'phone', 'tablet'])('keeps every card from under a panel on a %s', (name) => {
    const size = TABLES[name];
    const panel = { x: 8, y: size.height - 190, width: size.width - 16, height: 182 };
    for (const position of positions)
      expect(lowest(laidOut(position, size, PLAIN, panel))).toBeLessThanOrEqual(panel.y);
  });
});

it('shows at least 36 px of each covered card of a fresh FreeCell deal on a phone', () => {
  const { of } = laidOut(deal(1, { game: 'freecell' }), TABLES.phone);
  expect(Math.min(...of('column').flatMap(stepsOf))).toBeGreaterThanOrEqual(36);
});

it('spreads a fresh deal over the height of a phone, on cards that are taller there', () => {
  const [klondike, pyramid] = [{}, { game: 'pyramid' }].map((rules) => laidOut(deal(1, rules), TABLES.phone));
  expect(lowest(klondike)).toBeGreaterThan(TABLES.phone.height / 2);
  expect(lowest(pyramid)).toBeGreaterThan(TABLES.phone.height * 0.8);
  expect(klondike.card).toEqual({ width: 50, height: 83 });
});

it.each([
  ['klondike', 130],
  ['freecell', 120],
  ['spider', 105],
  ['pyramid', 125],
])('gives %s cards of at least %i px on a tablet turned sideways', (game, width) => {
  expect(laidOut(deal(1, { game }), TABLES.sidewaysTablet).card.width).toBeGreaterThanOrEqual(width);
});

it('closes up the columns for a panel before it shrinks the cards', () => {
  const position = deal(1, { game: 'freecell' });
  const [free, close, small] = [736, 330, 250].map((y) =>
    laidOut(position, TABLES.phone, PLAIN, { x: 0, y, width: 390, height: 736 - y }),
  );
  expect(lowest(close)).toBeLessThan(lowest(free));
  expect(close.card).toEqual(free.card);
  expect(small.card.width).toBeLessThan(free.card.width);
});

it.each([
  ['right', false],
  ['left', true],
])('puts the stock under the %s thumb', (side, isLeftHanded) => {
  for (const rules of [{}, { game: 'spider' }, { game: 'pyramid' }]) {
    const { of, card } = laidOut(deal(1, rules), TABLES.phone, {
      ...PLAIN,
      stockPlace: 'bottom',
      isLeftHanded,
    });
    const { x, y } = of('stock')[0].slot;
    expect(y + card.height).toBeGreaterThan(TABLES.phone.height - 20);
    expect(side === 'left' ? x : TABLES.phone.width - x - card.width).toBeLessThan(card.width);
    const turned = laidOut(deal(1, rules), TABLES.sidewaysPhone, {
      ...PLAIN,
      stockPlace: 'bottom',
      isLeftHanded,
    });
    expect(turned.of('stock')[0].slot.x < TABLES.sidewaysPhone.width / 2).toBe(isLeftHanded);
  }
});

it('sets FreeCell’s cells apart from its foundations', () => {
  const { of, card } = laidOut(deal(1, { game: 'freecell' }), TABLES.phone);
  expect(of('foundation')[0].slot.x - of('cell')[3].slot.x - card.width).toBeGreaterThanOrEqual(10);
});

it('keeps the piles at the sides clear of a tall panel between them', () => {
  const panel = { x: 130, y: 170, width: 520, height: 212 };
  const { cards } = laidOut(midGame({ draw: 3 }, 25), TABLES.sidewaysPhone, PLAIN, panel);
  expect(cards.filter((card) => overlap(card, panel) > 0)).toEqual([]);
});

it.each(['tripeaks', 'golf'])('lays the low table of %s towards the middle of a phone', (game) => {
  const { cards, fitting } = laidOut(deal(1, { game }), TABLES.phone);
  expect(Math.min(...cards.map(({ y }) => y))).toBeGreaterThan(60);
  expect(fitting.panelSide).toBe('foot');
  expect(laidOut(deal(1, { game }), TABLES.sidewaysPhone).fitting.panelSide).toBe('foot');
});

it('gives TriPeaks’ narrow stock room for a finger', () => {
  const { of } = laidOut(deal(1, { game: 'tripeaks' }), TABLES.smallPhone);
  const [stock, waste] = ['stock', 'waste'].map((kind) => of(kind)[0].area);
  expect(stock.width).toBeGreaterThanOrEqual(48);
  expect(overlap(stock, waste)).toBe(0);
});
