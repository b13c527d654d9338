import { describe, expect, it } from 'vitest';
import { Random } from '../../src/cards/random.ts';
import { legalMoves } from '../../src/games/klondike/legality.ts';
import { isWon } from '../../src/games/klondike/position.ts';
import { safeMove } from '../../src/games/klondike/safe.ts';
import { canReach } from '../support/plain-search.ts';
import { after, latePosition, RULE_SETS, type Sketch, sketch } from '../support/positions.ts';

describe('a safe move', () => {
  it.each<[string, Sketch, string]>([
    ['an ace', { columns: ['AS'] }, 'AS-f'],
    ['a two', { columns: ['2S'], home: 'AS' }, '2S-f'],
    [
      'a five when all that could lie on it can go home',
      { columns: ['5H'], home: '4H 3C 3S 2D', takeBack: true },
      '5H-f',
    ],
    ['a five when both black fours are home for good', { columns: ['5H'], home: '4H 4C 4S' }, '5H-f'],
    ['the waste card in draw 1', { waste: 'AS', stock: '9C' }, 'AS-f'],
    ['the waste card in draw 3 at the end of the stock', { draw: 3, waste: '9C AS' }, 'AS-f'],
    ['the waste card in draw 3 on the last pass', { draw: 3, passes: 1, waste: 'AS', stock: '9C' }, 'AS-f'],
  ])('sends up %s', (_, parts, move) => {
    expect(safeMove(sketch(parts))).toBe(move);
  });

  it.each<[string, Sketch]>([
    ['a five that a black four may need', { columns: ['5H'], home: '4H 2C 4S 4D' }],
    ['a five when the other red suit lags', { columns: ['5H'], home: '4H 3C 3S AD' }],
    ['a five that a black four may come back to', { columns: ['5H'], home: '4H 4C 4S', takeBack: true }],
    ['an ace in mid-stock in draw 3', { draw: 3, waste: 'AS', stock: '9C' }],
    ['an ace under the waste card', { waste: 'AS 9C' }],
  ])('leaves %s', (_, parts) => {
    expect(safeMove(sketch(parts))).toBeUndefined();
  });

  it('is never one of the moves to a foundation that lose a winnable game', () => {
    const random = new Random(7);
    let spoilers = 0;
    for (const rules of RULE_SETS) {
      for (let count = 0; count < 800; count++) {
        const position = latePosition(rules, random, 5 + random.below(5));
        for (const move of legalMoves(position).filter((legal) => legal.endsWith('-f'))) {
          const lost = canReach(after(position, [move]), isWon, 60) === false;
          if (!lost || canReach(position, isWon, 300) !== true) continue;
          expect(safeMove(position), JSON.stringify(position)).not.toBe(move);
          spoilers++;
        }
      }
    }
    expect(spoilers).toBeGreaterThan(10);
  });
});
