import { describe, expect, it } from 'vitest';
import { ORDERED_DECK } from '../../src/cards/card.ts';
import { presetOf } from '../../src/games/books.ts';
import { klondikeRules } from '../../src/games/klondike/book.ts';
import { game as klondike } from '../../src/games/klondike/game.ts';
import { PRESETS } from '../../src/games/klondike/rules.ts';
import { after, sketch } from '../support/positions.ts';

describe('the deal', () => {
  const position = klondike.deal(ORDERED_DECK, klondikeRules());

  it('goes row by row and leaves 24 in the stock', () => {
    expect(position.columns.map(({ faceUp }) => faceUp.join())).toEqual([
      'AC',
      '8C',
      'AD',
      '6D',
      'TD',
      'KD',
      '2H',
    ]);
    expect(position.columns[2].faceDown).toEqual(['3C', '9C']);
    expect(position.stock).toEqual(ORDERED_DECK.slice(28));
  });

  it.each([
    [false, 7],
    [true, 52],
  ])('with open cards %s lets the player read %i cards', (openCards, count) => {
    const cards = klondike
      .piles({ ...position, rules: klondikeRules({ openCards }) })
      .flatMap((pile) => pile.cards);
    expect(cards.filter(({ known }) => known)).toHaveLength(count);
    expect(cards.filter(({ faceUp }) => faceUp)).toHaveLength(7);
  });
});

describe('the stock', () => {
  const first = sketch({ draw: 3, passes: 3, stock: '2C 3C 4C 5C' });

  it('turns three with the third on top, and fewer at the end', () => {
    expect(after(first, 'd')).toMatchObject({ waste: ['2C', '3C', '4C'], stock: ['5C'] });
    expect(after(first, 'd d')).toMatchObject({ waste: ['2C', '3C', '4C', '5C'], stock: [] });
  });

  it('turns the waste over in order, drawing nothing', () => {
    expect(after(first, 'd d d')).toEqual({ ...first, pass: 2 });
  });

  it('shows when it is spent', () => {
    const stockAfter = (moves: string) => klondike.piles(after(first, moves))[0];
    expect(stockAfter('d d')).toMatchObject({ passesLeft: 2, canTurn: true });
    expect(stockAfter('d d d d d d d d')).toMatchObject({ passesLeft: 0, canTurn: false });
  });

  it('counts as seen at the end of the first pass, or with open cards', () => {
    const seen = ['d', 'd d', 'd d d'].map((moves) => !klondike.hidesStuck(after(first, moves)));
    expect(seen).toEqual([false, true, true]);
    expect(!klondike.hidesStuck(sketch({ stock: '2C', openCards: true }))).toBe(true);
  });
});

describe('the columns', () => {
  const first = sketch({ columns: ['2C 3C | 9H 8S 7D', 'TS', '9D'] });

  it('move a run and turn the card beneath', () => {
    expect(after(first, '9H-2').columns).toEqual(
      sketch({ columns: ['2C | 3C', 'TS 9H 8S 7D', '9D'] }).columns,
    );
  });

  it('move part of a run and turn nothing', () => {
    expect(after(first, '8S-3').columns).toEqual(
      sketch({ columns: ['2C 3C | 9H', 'TS', '9D 8S 7D'] }).columns,
    );
  });
});

describe('presets', () => {
  it.each([
    ['classic', {}],
    ['drawThree', { draw: 3 }],
    ['windows', { draw: 3, takeBack: true, scoring: 'standard', timed: true }],
    ['vegasOne', { passes: 1, takeBack: true, scoring: 'vegas' }],
    ['vegasThree', { draw: 3, passes: 3, takeBack: true, scoring: 'vegas' }],
    ['thoughtful', { draw: 3, takeBack: true, openCards: true }],
    [undefined, { passes: 3 }],
  ] as const)('gives the name %s to %j', (name, changes) => {
    expect(presetOf(klondikeRules(changes))).toBe(name);
  });

  it('starts from the game as it is taught in Norway', () => {
    expect(PRESETS.classic).toMatchObject({ draw: 1, passes: 'unlimited', takeBack: false, scoring: 'none' });
  });

  it('times only standard scoring', () => {
    expect(klondikeRules({ scoring: 'vegas', timed: true }).timed).toBe(false);
  });
});
