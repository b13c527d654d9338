import { describe, expect, it } from 'vitest';
import { numberedDeck } from '../../src/cards/shuffle.ts';
import { klondikeRules } from '../../src/games/klondike/book.ts';
import { deal } from '../../src/games/klondike/position.ts';
import { after, type Sketch, sketch } from '../support/positions.ts';

const SCORINGS = ['standard', 'vegas', 'none'] as const;

describe('scoring', () => {
  it('starts at 0, or at -52 in Vegas', () => {
    expect(SCORINGS.map((scoring) => deal(numberedDeck(1), klondikeRules({ scoring })).score)).toEqual([
      0, -52, 0,
    ]);
  });

  it.each<[string, number, number, Sketch, string]>([
    ['waste to column', 5, 0, { waste: '7S', columns: ['8H'] }, '7S-1'],
    ['waste to foundation', 10, 5, { waste: 'AS' }, 'AS-f'],
    ['column to foundation', 10, 5, { columns: ['AS'] }, 'AS-f'],
    ['column to foundation, turning a card', 15, 5, { columns: ['9D | AS'] }, 'AS-f'],
    ['column to column', 0, 0, { columns: ['7S', '8H'] }, '7S-2'],
    ['part of a run to a column', 0, 0, { columns: ['2C | 8D 7S', '8H'] }, '7S-2'],
    ['column to column, turning a card', 5, 0, { columns: ['9D | 7S', '8H'] }, '7S-2'],
    ['foundation to column', -15, -5, { home: '7S', columns: ['8H'], takeBack: true }, '7S-1'],
    ['turning the stock', 0, 0, { stock: '7S' }, 'd'],
    ['the first turnover in draw 1', -100, 0, { waste: '7S' }, 'd'],
    ['a later turnover in draw 1', -100, 0, { waste: '7S', pass: 5 }, 'd'],
    ['the first turnover in draw 3', 0, 0, { waste: '7S', draw: 3 }, 'd'],
    ['the third turnover in draw 3', 0, 0, { waste: '7S', draw: 3, pass: 3 }, 'd'],
    ['the fourth turnover in draw 3', -20, 0, { waste: '7S', draw: 3, pass: 4 }, 'd'],
    ['the fifth turnover in draw 3', -20, 0, { waste: '7S', draw: 3, pass: 5 }, 'd'],
  ])('gives %s %i, or %i in Vegas', (_, standard, vegas, parts, move) => {
    const gains = SCORINGS.map(
      (scoring) => after(sketch({ ...parts, scoring, score: 200 }), move).score - 200,
    );
    expect(gains).toEqual([standard, vegas, 0]);
  });

  it('applies the floor after every change', () => {
    const first = sketch({ scoring: 'standard', waste: 'AS', score: 30 });
    expect([after(first, 'd').score, after(first, 'd d AS-f').score]).toEqual([0, 10]);
  });

  it('lets the floor lift a score to 10 through a take-back, and repeating it gains nothing', () => {
    const first = sketch({ scoring: 'standard', takeBack: true, home: '7S', columns: ['8H'] });
    expect([1, 2, 3].map((times) => after(first, '7S-1 7S-f '.repeat(times)).score)).toEqual([10, 10, 10]);
  });

  it('has no floor in Vegas', () => {
    const first = sketch({ scoring: 'vegas', takeBack: true, home: '7S', columns: ['8H'], score: -17 });
    expect(after(first, '7S-1').score).toBe(-22);
  });
});
