import { describe, expect, it } from 'vitest';
import type { Move } from '../../src/engine/move.ts';
import { game } from '../../src/games/spider/game.ts';
import { legalMoves, play } from '../../src/games/spider/play.ts';
import { isWon, type SpiderPosition, viewOf } from '../../src/games/spider/position.ts';
import { SUIT_COUNTS } from '../../src/games/spider/rules.ts';
import { after } from '../../src/games/spider/solver/line.ts';
import { numbered, runTo, sketch } from '../support/spider.ts';

const ROW = 'AS 2S 3S 4S 5S 6S 7S 8S 9S TS';
const OTHERS = Array<string>(9).fill('KH');
const cardsOf = (position: SpiderPosition, column: number): string =>
  viewOf(position).columns[column - 1]!.faceUp.join(' ');

describe('the deal', () => {
  it.each(SUIT_COUNTS)('lays out 54 of 104 cards in %i suits', (suits) => {
    const { columns, stock, score } = numbered(1, suits);
    expect(columns.map(({ faceDown }) => faceDown.length)).toEqual([5, 5, 5, 5, 4, 4, 4, 4, 4, 4]);
    expect(columns.every(({ faceUp }) => faceUp.length === 1)).toBe(true);
    const pieces = [...stock, ...columns.flatMap(({ faceDown, faceUp }) => [...faceDown, ...faceUp])];
    expect(new Set(pieces).size).toBe(104);
    expect(new Set(pieces.map((piece) => piece.slice(0, 2))).size).toBe(13 * suits);
    expect(score).toBe(500);
  });
});

describe('moves', () => {
  const table = sketch(['QH | 9S 8S 7S', 'TH', '9H 8S', '5H', '5H', '6S'], ROW);

  it.each<[Move, string]>([
    ['d', 'column-empty'],
    ['1:9S-11', 'no-such-column'],
    ['0:9S-2', 'no-such-column'],
    ['1:QH-7', 'card-not-there'],
    ['2:9S-7', 'card-not-there'],
    ['5H-6', 'ambiguous-source'],
    ['3:9H-2', 'not-one-suit'],
    ['1:7S-1', 'already-there'],
    ['1:8S-2', 'not-one-lower'],
  ])('refuses %s as %s', (move, code) => {
    expect(play(table, move)).toMatchObject({ ok: false, error: { code } });
  });

  it('refuses a row without a stock, and any move after a win', () => {
    expect(play(sketch(['KS', ...OTHERS]), 'd')).toMatchObject({ error: { code: 'nothing-to-turn' } });
    expect(play(sketch([]), 'd')).toMatchObject({ error: { code: 'game-won' } });
  });

  it('moves a run onto any suit, turns the card below and charges a point', () => {
    const next = after(table, '9S-2');
    expect([cardsOf(next, 1), cardsOf(next, 2), next.score]).toEqual(['QH', 'TH 9S 8S 7S', 499]);
  });

  it('takes the twin that can move', () => {
    expect(cardsOf(after(sketch(['8S 3H 8S', '9H']), '1:8S-2'), 1)).toBe('8S 3H');
    expect(cardsOf(after(sketch(['8S 3H', '8S', '9H']), '8S-3'), 2)).toBe('');
  });

  it('lists exactly the moves that can be played', () => {
    const tried = viewOf(table).columns.flatMap(({ faceUp }, from) =>
      faceUp.flatMap((card) => table.columns.map((_, to): Move => `${from + 1}:${card}-${to + 1}`)),
    );
    expect(legalMoves(table)).toEqual(tried.filter((move) => play(table, move).ok));
  });

  it('deals a row from the left', () => {
    const next = after(sketch(['KS', ...OTHERS], ROW), 'd');
    expect([cardsOf(next, 1), cardsOf(next, 10), next.stock, next.score]).toEqual([
      'KS AS',
      'KH TS',
      [],
      499,
    ]);
  });
});

describe('a finished suit', () => {
  it('leaves the table for 100 points, and the last one wins', () => {
    const next = after(sketch([runTo(3), '2S AS']), '2S-1');
    expect([isWon(next), next.score]).toEqual([true, 599]);
  });

  it('may be finished by a row, and turns the card below', () => {
    const next = after(sketch([`4H | ${runTo(2)}`, ...OTHERS], ROW), 'd');
    expect([cardsOf(next, 1), next.score]).toEqual(['4H', 599]);
  });

  it('needs one suit', () => {
    expect(cardsOf(after(sketch([runTo(2), 'AH']), 'AH-1'), 1)).toBe(`${runTo(2)} AH`);
  });

  it('scores nothing when scoring is off', () => {
    const start = sketch([runTo(2), 'AS']);
    expect(after({ ...start, rules: { ...start.rules, scoring: 'none' }, score: 0 }, 'AS-1').score).toBe(0);
  });
});

describe('gestures', () => {
  it.each([
    ['the longest run of its suit', ['2H 7S', '8H', '8S', '9S 8S'], '1:7S-4'],
    ['another suit before an empty column', ['2H 7S', '', '8H'], '1:7S-3'],
    ['an empty column last', ['2H 7S', '4H'], '1:7S-3'],
  ])('a tap chooses %s', (_, columns, move) => {
    expect(game.tap(sketch(columns), '7S1')).toEqual({ ok: true, value: move });
  });

  it.each([
    ['needs-higher', ['7S']],
    ['needs-higher', ['2H 7S', ...OTHERS]],
    ['not-one-suit', ['7S 6H', '8S']],
    ['not-one-suit', ['7S 6H']],
    ['card-face-down', ['7S | 6H', '8S']],
  ])('a tap is refused as %s', (code, columns) => {
    expect(game.tap(sketch(columns), '7S1')).toMatchObject({ error: { code } });
  });

  it('drops only on columns, and never takes a finished card back', () => {
    const position = sketch(['7S', '8H']);
    const pile = (id: string) => game.piles(position).find((other) => other.id === id)!;
    expect(game.drop(position, '7S1', pile('column-2'))).toEqual({ ok: true, value: '1:7S-2' });
    expect(game.locate(position, '7S-2')).toEqual({ key: '7S1', to: 'column-2' });
    expect(game.drop(position, '7S1', pile('discard'))).toMatchObject({ error: { code: 'only-columns' } });
    expect(game.drop(position, position.finished[0]!, pile('column-3'))).toMatchObject({
      error: { code: 'stays-home' },
    });
  });
});
