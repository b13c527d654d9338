import { expect, test } from 'vitest';
import { CARD_HEIGHT } from '../../src/engine/seating.ts';
import { GAME_IDS, rulesOf } from '../../src/games/books.ts';
import { gameOf } from '../../src/library/lookup.ts';
import { miniatureOf } from '../../src/web/features/new-game/miniature.ts';

const pictureOf = (game) => miniatureOf(gameOf({ game }), rulesOf({ game }));

test.each(GAME_IDS)('every card of %s lies inside its picture, in a place of its own', (game) => {
  const { width, height, pieces } = pictureOf(game);
  const outside = pieces.filter(
    ({ x, y }) => x < 0 || y < 0 || x + 1 > width + 0.001 || y + CARD_HEIGHT > height + 0.001,
  );
  expect(outside).toEqual([]);
  expect(new Set(pieces.map(({ x, y }) => `${x} ${y}`)).size).toBe(pieces.length);
});

test('Klondike shows seven faces, the hidden cards and the stock as backs, and five empty places', () => {
  const shown = pictureOf('klondike').pieces.map(({ shows }) => (shows.length === 1 ? 'face' : shows));
  const count = (kind) => shown.filter((each) => each === kind).length;
  expect([count('face'), count('back'), count('place')]).toEqual([7, 22, 5]);
});

test('a layout that is tall when upright is drawn as it lies sideways', () => {
  const { width, height } = pictureOf('pyramid');
  expect(width).toBeGreaterThan(height);
});
