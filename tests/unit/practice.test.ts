import { describe, expect, it } from 'vitest';
import { chanceToSolve } from '../../src/engine/puzzles.ts';
import { Random } from '../../src/cards/random.ts';
import { nextPuzzle, puzzleOfTheDay, waitingMistakes } from '../../src/session/next-task.ts';
import { keyOfTask } from '../../src/session/task.ts';
import { FIRST_RATING, inOrderOfTime, ratingAfter } from '../../src/session/tries.ts';

const PUZZLES = Array.from({ length: 400 }, (_, index) => ({
  preset: 'classic',
  number: index + 1,
  trap: 'd',
  theme: ['one', 'other'][index % 2],
  rating: 400 + 4 * index,
}));

let clock = 0;
const tryAt = (task, solved) => ({
  version: 1,
  id: `try-${++clock}`,
  task: keyOfTask(task),
  at: clock,
  solved,
  rating: task.rating,
});

describe('the rating', () => {
  it('moves by how surprising a result is', () => {
    const [easy, even, hard] = [PUZZLES[0], PUZZLES[100], PUZZLES[300]];
    expect(ratingAfter([])).toBe(FIRST_RATING);
    expect([true, false].map((solved) => ratingAfter([tryAt(even, solved)]))).toEqual([880, 720]);
    expect(ratingAfter([tryAt(easy, true)])).toBe(815);
    expect(ratingAfter([tryAt(hard, false)])).toBe(798);
  });

  it('counts only the first try at a puzzle, and no mistake of one’s own', () => {
    const first = tryAt(PUZZLES[100], false);
    const later = [tryAt(PUZZLES[100], true), tryAt({ gameId: 'a', number: 3 }, true)];
    expect(ratingAfter([first, ...later])).toBe(ratingAfter([first]));
  });

  it('is the same whichever device’s tries come first', () => {
    const [ours, theirs] = [0, 1].map((side) =>
      PUZZLES.slice(100, 105).map((each) => ({ ...tryAt(each, side > 0), at: each.number })),
    );
    expect(ratingAfter(inOrderOfTime([...ours, ...theirs]))).toBe(
      ratingAfter(inOrderOfTime([...theirs, ...ours])),
    );
  });

  it.each([500, 1500])('finds a player of strength %i, and never repeats a puzzle on the way', (strength) => {
    const [random, tries] = [new Random(1), []];
    for (let count = 0; count < 60; count++) {
      const puzzle = nextPuzzle(PUZZLES, tries, []);
      tries.push(tryAt(puzzle, random.below(1000) < 1000 * chanceToSolve(strength, puzzle.rating)));
    }
    expect(Math.abs(ratingAfter(tries) - strength)).toBeLessThan(150);
    expect(new Set(tries.map(({ task }) => task)).size).toBe(60);
  });
});

describe('the next puzzle', () => {
  it('is not one that was skipped, nor of its theme', () => {
    const first = nextPuzzle(PUZZLES, [], []);
    expect(nextPuzzle(PUZZLES, [], [first]).theme).not.toBe(first.theme);
  });

  it('is the one met longest ago, once all have been', () => {
    const three = PUZZLES.slice(0, 3);
    const tries = [1, 0, 2].map((index) => tryAt(three[index], true));
    expect(nextPuzzle(three, tries, [])).toBe(three[1]);
    expect(nextPuzzle(three, tries, [three[1]])).toBe(three[0]);
  });
});

it('has a middling puzzle for each day, and another the next', () => {
  const days = ['1969-12-31', '2026-12-31', '2027-01-01'].map((date) => puzzleOfTheDay(PUZZLES, date));
  expect(new Set(days).size).toBe(3);
  for (const { rating } of days) expect(Math.abs(rating - 1050)).toBeLessThanOrEqual(350);
});

it('brings a mistake back until it is put right, the untried ones first', () => {
  const gameWith = (id, createdAt, numbers) => ({
    id,
    createdAt,
    appraisal: {
      mistakes: numbers.map((number) => ({ number, move: 'd', cause: 'look-ahead', better: ['AS-f'] })),
    },
  });
  const games = [gameWith('old', 1, [4]), gameWith('new', 2, [7, 9]), { id: 'bare', createdAt: 3 }];
  const waiting = (tries) => waitingMistakes(games, tries).map((mistake) => keyOfTask(mistake));
  expect(waiting([])).toEqual(['new/7', 'new/9', 'old/4']);
  const tries = [tryAt({ gameId: 'new', number: 7 }, false), tryAt({ gameId: 'new', number: 9 }, true)];
  expect(waiting(tries)).toEqual(['old/4', 'new/7']);
});
