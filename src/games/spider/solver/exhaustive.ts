import type { Board } from './board.ts';
import { DEAL } from './codes.ts';
import { Shortlist } from './shortlist.ts';
import { branchOf, NO_STATE, ROOT, Tree } from './tree.ts';

/** A waiting state's number, and the slack of the array that holds it. */
const BYTES_PER_WAITING = 16;

/** Tries every legal move from every state, the tidiest state first. So when it runs dry, no goal can be reached. */
export class Exhaustive {
  line: number[] | undefined;
  readonly #tree: Tree;
  readonly #isGoal: (board: Board) => boolean;
  readonly #waiting = new Shortlist(Infinity);
  /** The moves from `#current` that are still to be tried. */
  readonly #untried: number[] = [];
  #current = ROOT;

  constructor(board: Board, isGoal: (board: Board) => boolean) {
    this.#tree = new Tree(board);
    this.#isGoal = isGoal;
    if (isGoal(board)) this.line = [];
    else this.#waiting.offer(ROOT, 0);
  }

  /** Not counting the first. */
  get states(): number {
    return this.#tree.size - 1;
  }

  get bytesNeeded(): number {
    return this.#tree.bytesNeeded + this.#waiting.size * BYTES_PER_WAITING;
  }

  get isOver(): boolean {
    return this.line !== undefined || this.#waiting.size + this.#untried.length === 0;
  }

  /** Takes at most this many steps, of which each adds one state or none. */
  advance(steps: number): void {
    const tree = this.#tree;
    const { board } = tree;
    for (let step = 0; step < steps && !this.isOver; step++) {
      const move = this.#untried.pop();
      if (move === undefined) {
        this.#openNext();
        continue;
      }
      const state = tree.grow(branchOf(this.#current, move));
      if (state === NO_STATE) continue;
      if (this.#isGoal(board)) this.line = tree.lineTo(state);
      else if (!board.isStranded) this.#waiting.offer(state, board.cost);
    }
  }

  #openNext(): void {
    const { board } = this.#tree;
    this.#current = this.#waiting.takeCheapest();
    this.#tree.load(this.#current);
    const listed = board.listShifts();
    for (let index = 0; index < listed; index++) this.#untried.push(board.shifts[index]!);
    if (board.canDeal) this.#untried.push(DEAL);
  }
}
