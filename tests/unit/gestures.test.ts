import { describe, expect, it } from 'vitest';
import type { Card } from '../../src/cards/card.ts';
import { game as klondike } from '../../src/games/klondike/game.ts';
import { after, type Sketch, sketch } from '../support/positions.ts';
import { valueOf } from '../support/results.ts';

const outcome = (result: ReturnType<typeof klondike.tap>) => (result.ok ? result.value : result.error.code);

describe('a tap', () => {
  it.each<[string, Sketch, Card, string]>([
    ['prefers the foundation', { waste: '2S', home: 'AS', columns: ['3H'] }, '2S', '2S-f'],
    [
      'takes the waste card to the first column that fits',
      { waste: '2S', columns: ['9C', '3H', '3D'] },
      '2S',
      '2S-2',
    ],
    ['moves a covered card with its run', { home: '2H', columns: ['3H 2S', '4C'] }, '3H', '3H-2'],
    ['moves a king off hidden cards', { columns: ['2C | KH', '5C'] }, 'KH', 'KH-3'],
    ['leaves a king that has its own column', { columns: ['KH'] }, 'KH', 'already-there'],
    ['sends such a king home', { columns: ['KH'], home: 'QH' }, 'KH', 'KH-f'],
    ['takes a card back', { home: '2S', columns: ['3H'], takeBack: true }, '2S', '2S-1'],
    ['says when take-back is off', { home: '2S', columns: ['3H'] }, '2S', 'take-back-off'],
    ['says when there is no place', { columns: ['5H', '6D'] }, '5H', 'no-place'],
    ['cannot move a hidden card', { columns: ['AC | 5H'] }, 'AC', 'card-face-down'],
  ])('%s', (_, parts, card, expected) => {
    expect(outcome(klondike.tap(sketch(parts), card))).toBe(expected);
  });

  it('tries the next column each time, wrapping round', () => {
    let position = sketch({ columns: ['8H', '2C | 7S', '', '8D'] });
    const moves = [1, 2, 3].map(() => {
      const move = valueOf(klondike.tap(position, '7S'));
      position = after(position, [move]);
      return move;
    });
    expect(moves).toEqual(['7S-4', '7S-1', '7S-4']);
  });
});

describe('a drop', () => {
  const position = sketch({ waste: 'AS', columns: ['2H', '2C'] });

  it.each([
    ['column-1', 'AS-1'],
    ['column-2', 'wrong-colour'],
    ['column-3', 'needs-king'],
    ['foundation-S', 'AS-f'],
    ['foundation-D', 'AS-f'],
    ['stock', 'not-a-target'],
    ['waste', 'not-a-target'],
  ])('on %s gives %s', (id, expected) => {
    const pile = klondike.piles(position).find((each) => each.id === id)!;
    expect(outcome(klondike.drop(position, 'AS', pile))).toBe(expected);
  });
});
