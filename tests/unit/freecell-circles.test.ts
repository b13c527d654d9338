import { expect, test } from 'vitest';
import { Random } from '../../src/cards/random.ts';
import { bestLine } from '../../src/games/freecell/advice/best-line.ts';
import { EFFORT } from '../../src/games/freecell/advice/effort.ts';
import { isProgress } from '../../src/games/freecell/advice/progress.ts';
import { legalMoves } from '../../src/games/freecell/play.ts';
import { isWon } from '../../src/games/freecell/position.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { after, cramped, numbered } from '../support/freecell.ts';

/** So little that searches often run out, and disagree from one move to the next. */
const FEEBLE = { glance: 40, deciding: 60, shortening: 300 };

function* firstMovesFrom(first, effort) {
  const met = new Set();
  for (let position = first; ;) {
    expect(met.has(JSON.stringify(position))).toBe(false);
    met.add(JSON.stringify(position));
    const line = withoutPauses(bestLine(position, effort));
    if (line.moves.length === 0) return;
    yield { position, ...line };
    position = after(position, line.moves.slice(0, 1));
  }
}

test('a move is progress exactly when no move takes it back', () => {
  const keyOf = ({ columns, cells }) => JSON.stringify([columns, cells.toSorted()]);
  const random = new Random(1);
  const hints = [...firstMovesFrom(numbered(1), EFFORT.quick)].filter(() => random.below(3) === 0);
  for (const { position } of hints) {
    for (const move of legalMoves(position)) {
      const next = after(position, [move]);
      const canReturn = legalMoves(next).some((back) => keyOf(after(next, [back])) === keyOf(position));
      expect([move, isProgress(position, move)]).toEqual([move, !canReturn]);
    }
  }
});

test('after a move that can be taken back, the next hint is the rest of the last', () => {
  const hints = [2, 3, 4, 5].flatMap((number) => [...firstMovesFrom(numbered(number), EFFORT.quick)]);
  const pairs = hints.flatMap(({ position, moves }, index) =>
    isProgress(position, moves[0]) ? [] : [[moves.slice(1), hints[index + 1].moves]],
  );
  expect(pairs.length).toBeGreaterThan(10);
  for (const [rest, next] of pairs) expect(next).toEqual(rest);
});

test('feeble searches never circle either, and a win that they claim is one', () => {
  const firsts = Array.from({ length: 8 }, (_, seed) => [numbered(seed + 1), cramped(seed)]).flat();
  const hints = firsts.flatMap((first) => [...firstMovesFrom(first, FEEBLE)]);
  expect(new Set(hints.map(({ prospect }) => prospect)).size).toBe(3);
  for (const { position, moves, prospect } of hints)
    expect(isWon(after(position, moves))).toBe(prospect === 'proven-win');
});
