import { expect, test } from 'vitest';
import type { Card } from '../../src/cards/card.ts';
import type { Move } from '../../src/engine/move.ts';
import { game as pyramid } from '../../src/games/pyramid/game.ts';
import { played, table, USUAL } from '../support/pyramid.ts';

const start = table('2C 6D KH', '7H 4C 9S', '3D 5S');
const drop = (card: Card, id: string, position = start): unknown =>
  pyramid.drop(
    position,
    card,
    pyramid.piles(position).find((pile) => pile.id === id)!,
  );

test.each<[Move, string]>([
  ['2C-f', 'card-covered'],
  ['6D-4C', 'card-in-stock'],
  ['3D-f', 'card-under-waste'],
  ['KS-f', 'stays-home'],
  ['6D-5S', 'not-thirteen'],
  ['6D-f', 'not-thirteen'],
  ['KH-KH', 'not-thirteen'],
])('%s is refused as %s', (move, code) => {
  expect(pyramid.play(start, move)).toMatchObject({ error: { code } });
});

test('a pair goes in either order, and the two cards on a third uncover it', () => {
  expect(played(start, ['6D-7H']).stock).toEqual(played(start, ['7H-6D']).stock);
  expect(pyramid.tap(played(start, ['KH-f']), '2C')).toMatchObject({ error: { code: 'card-covered' } });
  expect(pyramid.tap(played(start, ['KH-f', '6D-7H']), '2C')).toMatchObject({
    error: { code: 'choose-partner' },
  });
});

test('the waste is turned over in order, until the passes run out', () => {
  const short = table('2C', '4C 5C');
  expect(played(short, ['d', 'd', 'd'])).toEqual({ ...short, pass: 2 });
  const last = played(
    short,
    Array.from({ length: 8 }, () => 'd'),
  );
  expect(pyramid.play(last, 'd')).toMatchObject({ error: { code: 'no-passes-left', passes: 3 } });
  expect(pyramid.play(table('2C', ''), 'd')).toMatchObject({ error: { code: 'nothing-to-turn' } });
});

test('an empty pyramid wins only where the stock may stay', () => {
  expect(pyramid.play(table('', '6C 7C'), 'd')).toMatchObject({ error: { code: 'game-won' } });
  const classic = table('', '6C 7C', '', { ...USUAL, clear: 'all' });
  expect([classic, played(classic, ['d', '6C-7C'])].map((position) => pyramid.isWon(position))).toEqual([
    false,
    true,
  ]);
});

test('taps and drops remove kings and pairs, and lay the stock’s card on the waste', () => {
  expect(pyramid.tap(start, 'KH')).toMatchObject({ value: 'KH-f' });
  expect(drop('KH', 'discard')).toMatchObject({ value: 'KH-f' });
  expect(drop('7H', 'pyramid-2')).toMatchObject({ value: '7H-6D' });
  expect(drop('7H', 'waste')).toMatchObject({ value: 'd' });
  expect(drop('7H', 'waste', table('2C', '7H', '6S'))).toMatchObject({ value: '7H-6S' });
  expect(drop('6D', 'waste')).toMatchObject({ error: { code: 'not-thirteen' } });
  expect(pyramid.locate(start, '6D-7H')).toEqual({ key: '6D', to: 'hand' });
});
