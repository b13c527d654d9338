import { expect, it } from 'vitest';
import { asListed } from '../../src/engine/same-move.ts';
import { deal } from '../../src/index.ts';
import { gameOf } from '../../src/library/lookup.ts';

it.each([
  ['pyramid', 'd', 'd'],
  ['pyramid', '9H-4C', '4C-9H'],
  ['freecell', '2H-c3', '2H-c'],
  ['spider', 'QS-5', '3:QS-5'],
])('finds a move of %s written %s in the list as %s', (game, played, listed) => {
  expect(asListed(gameOf({ game }), deal(1, { game }), played)).toBe(listed);
});
