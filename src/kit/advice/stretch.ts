import { countBits } from '../../solver/bits.ts';
import type { Board } from '../search/board.ts';
import { listSteps, MOST_STEPS, safeStep } from '../search/options.ts';
import { DRAW_STEP, type Step } from '../search/steps.ts';
import type { Tactics } from '../search/tactics.ts';
import { ROOT, Tree } from '../search/tree.ts';

/** Where a line stops because the player learns something, or has won. */
export interface End {
  readonly node: number;
  /** Whether a draw from the node is the line's last step. */
  readonly draws: boolean;
  readonly worth: number;
}

export const WORTH_OF_WIN = 1e6;
/** Of two lines that look alike, the shorter is the better. */
const PRICE_OF_STEP = 0.02;
/** The note of a node that is an end. */
const LEADS_NO_FURTHER = 1;

const plainOutlook = (board: Board): number => countBits(board.uncovered) - board.toClear;

/** Looks through the lines that can be played with the cards on show, the shortest first. It turns no card. */
export class Stretch {
  ends: End[] = [];
  /** The first of the nodes with the most cards home. */
  furthest = ROOT;
  fewestToClear = 0;
  /** Whether it met every position in reach. */
  isComplete = false;
  readonly #board: Board;
  readonly #tactics: Tactics;
  readonly #tree: Tree;
  readonly #steps = new Int32Array(MOST_STEPS);

  /** `capacity` is a power of two. */
  constructor(board: Board, tactics: Tactics, capacity: number) {
    this.#board = board;
    this.#tactics = tactics;
    this.#tree = new Tree(board, capacity);
  }

  /** It stops at `enough` positions if it has found an end, and otherwise when it is full. The board is left as it was. */
  explore(enough: number): void {
    const [board, tree] = [this.#board, this.#tree];
    tree.plant();
    this.ends = [];
    this.furthest = ROOT;
    this.fewestToClear = board.toClear;
    board.isBlindfolded = true;
    let node = ROOT;
    for (
      ;
      node < tree.count && tree.room >= MOST_STEPS && (tree.count < enough || this.ends.length === 0);
      node++
    ) {
      if (tree.noteOf(node) !== LEADS_NO_FURTHER) this.#expand(node);
    }
    this.isComplete = node === tree.count;
    tree.goTo(ROOT);
    board.isBlindfolded = false;
  }

  lineTo({ node, draws }: Pick<End, 'node' | 'draws'>): Step[] {
    const line = this.#tree.lineTo(node);
    if (draws) line.push(DRAW_STEP);
    return line;
  }

  #expand(node: number): void {
    const board = this.#board;
    this.#tree.goTo(node);
    this.#steps[0] = safeStep(board, this.#tactics.isSafeHome);
    const count = this.#steps[0] < 0 ? listSteps(board, this.#steps) : 1;
    for (let at = 0; at < count; at++) {
      const step = this.#steps[at]!;
      if (step === DRAW_STEP) {
        this.#addEnd(node, true);
        continue;
      }
      board.play(step);
      const child = this.#tree.add(node, step);
      if (child >= 0) this.#enter(child);
      board.undo();
    }
  }

  #enter(node: number): void {
    const { toClear, uncovered, isWon } = this.#board;
    if (toClear < this.fewestToClear) [this.furthest, this.fewestToClear] = [node, toClear];
    if (uncovered === 0 && !isWon) return;
    this.#tree.setNote(node, LEADS_NO_FURTHER);
    this.#addEnd(node, false);
  }

  #addEnd(node: number, draws: boolean): void {
    const board = this.#board;
    const outlook = board.isWon ? WORTH_OF_WIN : (this.#tactics.outlook ?? plainOutlook)(board);
    this.ends.push({ node, draws, worth: outlook - PRICE_OF_STEP * this.#tree.depthOf(node) });
  }
}
