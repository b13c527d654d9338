import { Visited } from '../../../solver/visited.ts';
import {
  type Board,
  firstOf,
  MOST_REMOVALS,
  PASS,
  type Removal,
  type State,
  talonAfter,
  timeAfter,
} from './board.ts';
import { Families } from './families.ts';

const MOST_DEPTH = 25;
const END_OF_TIME = 3 * PASS;

/** A depth-first search over removals. It can be started anew from another state, and keeps the losses it has proven. */
export class Search {
  states = 0;
  isWon = false;
  /** The note of a set of cards is the most time in hand with which it has been tried. */
  readonly visited = new Visited(1);
  readonly #board: Board;
  readonly #families: Families;
  readonly #removals = new Int32Array(MOST_DEPTH * MOST_REMOVALS);
  readonly #pyramids = new Int32Array(MOST_DEPTH);
  readonly #talons = new Int32Array(MOST_DEPTH);
  readonly #nexts = new Int32Array(MOST_DEPTH);
  readonly #ends = new Int32Array(MOST_DEPTH);
  #depth = -1;

  constructor(board: Board) {
    this.#board = board;
    this.#families = new Families(board);
  }

  get isOver(): boolean {
    return this.isWon || this.#depth < 0;
  }

  start({ pyramid, talon, time }: State): void {
    // The states on the last search's path were tried, but never lost.
    for (; this.#depth > 0; this.#depth--) {
      this.visited.words[this.visited.find(this.#pyramids[this.#depth]!, this.#talons[this.#depth]!)] = 0;
    }
    this.#depth = -1;
    this.isWon = this.#board.isWon(pyramid, talon);
    if (!this.isWon && this.#families.canAllGo(pyramid, talon)) this.#enter(pyramid, talon, time);
  }

  /** Stops early when the table must grow. */
  advance(states: number): void {
    const { visited } = this;
    const last = this.states + states;
    while (this.#depth >= 0 && this.states < last && !visited.isCrowded) {
      const depth = this.#depth;
      if (this.#nexts[depth] === this.#ends[depth]) {
        this.#depth--;
        continue;
      }
      const taken = this.#removals[this.#nexts[depth]!++]!;
      const pyramid = this.#board.pyramidAfter(this.#pyramids[depth]!, taken);
      const talon = talonAfter(this.#talons[depth]!, taken);
      if (this.#board.isWon(pyramid, talon)) {
        this.isWon = true;
        return;
      }
      if (!this.#families.canGo(firstOf(taken), pyramid, talon)) continue;
      const note = visited.find(pyramid, talon);
      const timeInHand = END_OF_TIME - timeAfter(taken);
      if (visited.words[note]! >= timeInHand) continue;
      visited.words[note] = timeInHand;
      this.#enter(pyramid, talon, timeAfter(taken));
    }
  }

  /** The removals on the path, which is a win when the search has found one. */
  line(): Removal[] {
    return Array.from(this.#nexts.subarray(0, this.#depth + 1), (next) => this.#removals[next - 1]!);
  }

  #enter(pyramid: number, talon: number, time: number): void {
    const depth = ++this.#depth;
    this.#pyramids[depth] = pyramid;
    this.#talons[depth] = talon;
    this.#nexts[depth] = depth * MOST_REMOVALS;
    this.#ends[depth] = this.#board.listRemovals(pyramid, talon, time, this.#removals, depth * MOST_REMOVALS);
    this.states++;
  }
}
