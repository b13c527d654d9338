import { DRAW, type Move } from '../../../engine/move.ts';
import { cardsIn } from '../play.ts';
import type { PyramidPosition } from '../position.ts';
import { beamLine } from './beam.ts';
import { Board, firstOf, MOST_REMOVALS, type Removal, secondOf } from './board.ts';
import { pairsOf, winningMoves } from './replay.ts';

const WIDTH = 1500;

/** Yields the shortest win so far. The result is short, but not proven shortest. */
export function* shorten(
  position: PyramidPosition,
  moves: readonly Move[],
  width = WIDTH,
): Generator<Move[], Move[]> {
  const given = [...moves];
  const board = new Board(position);
  const beam = beamLine(board, { width, mustWin: true, guide: lineOf(board, moves) });
  let step = beam.next();
  for (; !step.done; step = beam.next()) yield given;
  const found = winningMoves(position, pairsOf(board, step.value));
  return found.length < given.length ? found : given;
}

/** The pairs of a legal line in the same order, each taken as early as it can be. */
function lineOf(board: Board, moves: readonly Move[]): Removal[] {
  const removals = new Int32Array(MOST_REMOVALS);
  const line: Removal[] = [];
  let state = board.start;
  for (const move of moves) {
    const pair = move === DRAW ? [] : cardsIn(move).map((card) => board.cards.indexOf(card));
    if (pair.length < 2) continue;
    const end = board.listRemovals(state.pyramid, state.talon, state.time, removals, 0);
    const taken = removals
      .subarray(0, end)
      .find((one) => pair.includes(firstOf(one)) && pair.includes(secondOf(one)));
    if (taken === undefined) throw new Error(`The line to shorten has the illegal move ${move}`);
    line.push(taken);
    state = board.after(state, taken);
  }
  return line;
}
