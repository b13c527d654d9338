import { isWon, type SpiderPosition } from '../position.ts';
import { Board, layoutOf } from './board.ts';
import { Exhaustive } from './exhaustive.ts';
import { SOLVING_WEIGHTS } from './weights.ts';

/** With more positions than this in reach, the game is not called stuck. */
const MOST_STATES = 20_000;
const SLICE = 512;

/** Whether it is proven that no sequence of legal moves turns a hidden card, deals a row or finishes a suit. */
export function* searchStuck(position: SpiderPosition): Generator<void, boolean> {
  if (isWon(position)) return false;
  const board = new Board(layoutOf(position), SOLVING_WEIGHTS);
  const { hiddenCards, setsLeft } = board;
  // Ten cards can always be spread over the columns for a row. Fewer make no suit, but leave an empty
  // column for every card that covers a hidden one.
  if (board.rowsLeft > 0) return board.isStranded && hiddenCards === 0;
  const search = new Exhaustive(board, (now) => now.setsLeft < setsLeft || now.hiddenCards < hiddenCards);
  for (search.advance(SLICE); !search.isOver; search.advance(SLICE)) {
    if (search.states > MOST_STATES) return false;
    yield;
  }
  return search.line === undefined;
}
