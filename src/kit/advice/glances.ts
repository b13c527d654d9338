import { BestFirst } from '../search/best-first.ts';
import type { Board } from '../search/board.ts';
import type { Step } from '../search/steps.ts';
import type { Tactics } from '../search/tactics.ts';

const [CAPACITY, STATES] = [256, 30];

/** Judges a line on a guess by a glance for a proof that it loses. */
export class Glances {
  readonly #board: Board;
  readonly #search: BestFirst;

  constructor(board: Board, tactics: Tactics) {
    this.#board = board;
    this.#search = new BestFirst(board, tactics, CAPACITY);
  }

  /** 0 if there is such a proof, and otherwise 1. The board is left as it was. */
  worthOf(line: readonly Step[]): number {
    const [board, search] = [this.#board, this.#search];
    const { depth } = board;
    for (const step of line) board.play(step);
    search.start();
    search.advance(STATES);
    board.undoTo(depth);
    return Number(search.win >= 0 || !search.isOver);
  }
}
