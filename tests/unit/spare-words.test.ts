import { expect, it } from 'vitest';
import { borrowWords, returnWords } from '../../src/solver/spare-words.ts';

it('lends returned words once, as zeros', () => {
  const words = borrowWords(5).fill(7);
  returnWords(words);
  expect(borrowWords(5)).toBe(words);
  expect([...words]).toEqual([0, 0, 0, 0, 0]);
  expect(borrowWords(5)).not.toBe(words);
});

it('does not hold on to a large table', () => {
  const words = borrowWords(2 ** 20);
  returnWords(words);
  expect(borrowWords(2 ** 20) === words).toBe(false);
});
