import type { Board } from '../search/board.ts';
import type { Step } from '../search/steps.ts';
import type { Tactics } from '../search/tactics.ts';

/** Judges a line on a guess by the game's own proof of a loss, and plays no further. */
export class Glances {
  readonly #board: Board;
  readonly #tactics: Tactics;

  constructor(board: Board, tactics: Tactics) {
    this.#board = board;
    this.#tactics = tactics;
  }

  /** 0 if the line leaves the game hopeless, and otherwise 1. The board is left as it was. */
  worthOf(line: readonly Step[]): number {
    const board = this.#board;
    const { depth } = board;
    for (const step of line) board.play(step);
    const isLost = this.#tactics.isHopeless?.(board);
    board.undoTo(depth);
    return isLost ? 0 : 1;
  }
}
