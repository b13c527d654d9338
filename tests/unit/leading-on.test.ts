import { expect, test } from 'vitest';
import { leadingOn } from '../../src/advice/leading-on.ts';
import { Random } from '../../src/cards/random.ts';
import { withoutPauses } from '../../src/solver/slices.ts';

/** A position is a letter, and a move is the letter that it leads to. A capital is progress. */
function waysOf(exits: Record<string, string>, proposals: Record<string, string>, refused = '') {
  return {
    keyOf: (position) => position,
    legalMoves: (position) => exits[position].split(''),
    play: (_, move) => move,
    isProgress: (_, move) => move === move.toUpperCase(),
    *propose(position) {
      yield;
      return proposals[position]?.split('') ?? [];
    },
    *settleFor(_, moves) {
      yield;
      const move = moves.find((each) => !refused.includes(each));
      return move && [move];
    },
  };
}

const lineFrom = (start, ways) => withoutPauses(leadingOn(start, ways)).join('');
const EXITS = { a: 'bc', b: 'acX', c: 'abd', d: 'cY' };

test('gives what asking anew after each move comes to, with the rest of the last proposal', () => {
  const ways = waysOf(EXITS, { a: 'cbX', c: 'dcbX', d: 'Ye' });
  expect(['a', 'c', 'd'].map((start) => lineFrom(start, ways))).toEqual(['cdYe', 'dYe', 'Ye']);
});

test('takes the shortest way to progress that is good enough, where the proposals circle', () => {
  const proposals = { a: 'cdY', c: 'abX' };
  expect(lineFrom('a', waysOf(EXITS, proposals))).toBe('bX');
  expect(lineFrom('a', waysOf(EXITS, proposals, 'X'))).toBe('cdY');
});

test('keeps the proposal where no progress is good enough, and gives nothing where nothing is proposed', () => {
  expect(lineFrom('a', waysOf(EXITS, { a: 'cbX', c: 'abX' }, 'XY'))).toBe('cbX');
  expect(lineFrom('a', waysOf(EXITS, {}))).toBe('');
});

test('leads to progress by first moves, whatever is proposed', () => {
  const ring = 'abcdefghij'.split('');
  const exits = Object.fromEntries(
    ring.map((place, index) => [
      place,
      ring.at(index - 1) + ring[(index + 1) % 10] + (index === 0 ? 'X' : ''),
    ]),
  );
  for (let seed = 0; seed < 200; seed++) {
    const random = new Random(seed);
    const proposals = ring.map((place) => [place, exits[place][random.below(exits[place].length)]]);
    const ways = waysOf(exits, Object.fromEntries(proposals));
    const met = [ring[random.below(10)]];
    while (met.at(-1) !== 'X' && met.length <= ring.length) met.push(lineFrom(met.at(-1), ways)[0]);
    expect(met.at(-1)).toBe('X');
  }
});
