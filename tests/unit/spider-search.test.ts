import { expect, it } from 'vitest';
import { Random } from '../../src/cards/random.ts';
import { weightsFor } from '../../src/games/spider/advice/all-weights.ts';
import { SHAPE } from '../../src/games/spider/advice/judge/layout.ts';
import { withoutDetours } from '../../src/games/spider/advice/lines.ts';
import { BlindTable } from '../../src/games/spider/advice/search/blind-table.ts';
import { isForGood } from '../../src/games/spider/advice/search/moves.ts';
import { listStretches, unfolded } from '../../src/games/spider/advice/search/stretches.ts';
import { legalMoves } from '../../src/games/spider/play.ts';
import { viewOf } from '../../src/games/spider/position.ts';
import { cardCode, rankIn } from '../../src/games/spider/solver/codes.ts';
import { after, codeOf, codesOf, replayed } from '../../src/games/spider/solver/line.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { numbered, sketch } from '../support/spider.ts';

const tableOf = (position) => new BlindTable(viewOf(position), weightsFor(position.rules));
const stretchesOn = (board) => [...board.shifts.subarray(0, listStretches(board, 0))];
const ascending = (numbers) => [...numbers].toSorted((one, other) => one - other);

function* strayingFrom(number, suits) {
  const random = new Random(number);
  for (let [position, left] = [numbered(number, suits), 120]; left > 0; left--) {
    yield position;
    const moves = legalMoves(position);
    if (moves.length === 0) return;
    position = after(position, moves[random.below(moves.length)]);
  }
}
const POSITIONS = [1, 2, 3, 4, 5, 6].flatMap((number) => [...strayingFrom(number, number % 2 === 0 ? 2 : 4)]);

it('moves a stretch by way of a host and an empty column, and not without them', () => {
  const full = ['KS', 'KS', 'KH', 'KH', 'AS', 'AH'];
  const position = sketch(['2S 7S 6H 5S', '8H', '6S', ...full]);
  const table = tableOf(position);
  const lines = stretchesOn(table.board).map((move) => {
    table.reset();
    return replayed(position, unfolded(table.board, [move])).moves.join(' ');
  });
  expect(lines).toEqual(['1:5S-3 1:6H-10 3:5S-10', '1:5S-3 1:6H-10 1:7S-2 10:6H-2 3:5S-2']);
  expect(stretchesOn(tableOf(sketch(['2S 7S 6H 5S', '8H', '6S', ...full, 'AS'])).board)).toEqual([]);
});

it('unfolds every stretch into legal moves that come to the same table', () => {
  let compared = 0;
  for (const position of POSITIONS) {
    const table = tableOf(position);
    const { board } = table;
    for (const move of stretchesOn(board)) {
      table.reset();
      board.play(move);
      const atOnce = board.snapshot();
      table.reset();
      expect(replayed(position, unfolded(board, [move])).moves.length).toBeGreaterThan(1);
      if (board.awaitedPlace >= 0) continue;
      expect(board.snapshot()).toEqual(atOnce);
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(20);
});

it('leaves out a move of a whole column to an empty one, and plays on from where the column stayed', () => {
  const position = sketch(['7S', 'KH | 6S', '5H 4H', 'KS', 'KS', 'KH', 'AS', 'AH']);
  const { board, start } = tableOf(position);
  const line = withoutPauses(withoutDetours(board, start, codesOf(position, ['1:7S-9', '2:6S-9'])));
  expect(replayed(position, line).moves).toEqual(['2:6S-1']);
});

it('judges a table alike in any order of its columns, by rows that the network has', () => {
  for (const position of POSITIONS.filter((_, index) => index % 5 === 0)) {
    const [table, turned] = [position, { ...position, columns: position.columns.toReversed() }].map(tableOf);
    expect(turned.estimate()).toBe(table.estimate());
    expect(Math.max(...table.judge.patterns())).toBeLessThan(SHAPE.rows);
  }
});

it('calls a move for good only where it cannot be made back', () => {
  const position = sketch(['2S 7S', '8H 7H', '8S', 'KH | 5S', '6S']);
  const { board } = tableOf(position);
  const forGood = ['1:7S-3', '2:7H-3', '4:5S-5', '3:8S-6'].map((move) =>
    isForGood(board, codeOf(position, move)),
  );
  expect(forGood).toEqual([true, false, true, false]);
});

it('guesses at just the unseen cards, with each rank first about as often as it is left', () => {
  const position = after(numbered(1, 4), 'd');
  const hidden = [...position.stock, ...position.columns.flatMap(({ faceDown }) => faceDown)].map(cardCode);
  const guessesBy = (seed) => tableOf(position).unseen.spreadGuesses(16, new Random(seed));
  for (const guess of guessesBy(1)) expect(ascending(guess)).toEqual(ascending(hidden));
  for (let rank = 1; rank <= 13; rank++) {
    const share = hidden.filter((card) => rankIn(card) === rank).length / hidden.length;
    const firsts = guessesBy(1).filter((guess) => rankIn(guess.at(-1)) === rank);
    expect(Math.abs(firsts.length - 16 * share)).toBeLessThan(1);
  }
  expect(guessesBy(2)).not.toEqual(guessesBy(1));
});
