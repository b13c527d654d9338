import type { Board } from './board.ts';
import { listKnownSteps, MOST_STEPS } from './options.ts';
import type { Step } from './steps.ts';
import type { Tactics } from './tactics.ts';
import { ROOT, Tree } from './tree.ts';

/** One turn in so many goes to a position that is not the nearest. */
const ASIDE_EVERY = 3;
const DISTANCES = 1024;

const cardsToClear = (board: Board): number => board.toClear;

/** Searches every position in reach for a win, the nearest first, and the newest of equals. */
export class BestFirst {
  readonly tree: Tree;
  /** A won node, or -1. */
  win = -1;
  /** Of all the positions that have been reached. */
  fewestToClear = 0;
  readonly #board: Board;
  readonly #tactics: Tactics;
  readonly #steps = new Int32Array(MOST_STEPS);
  /** A stack of waiting nodes for each distance: a node plus one, whose note leads to the next. */
  readonly #waiting = new Int32Array(DISTANCES);
  #nearest = DISTANCES;
  #farthest = 0;
  #aside = 0;
  #turns = 0;

  constructor(board: Board, tactics: Tactics, capacity: number) {
    this.#board = board;
    this.#tactics = tactics;
    this.tree = new Tree(board, capacity, tactics.isSafeHome);
  }

  get isOver(): boolean {
    return this.win >= 0 || this.#nearest === DISTANCES;
  }

  get needsRoom(): boolean {
    return this.tree.room < MOST_STEPS;
  }

  /** Begins from the board as it stands. */
  start(): void {
    this.tree.plant();
    this.#waiting.fill(0);
    this.#nearest = DISTANCES;
    this.#farthest = this.#aside = this.#turns = 0;
    this.win = -1;
    this.fewestToClear = this.#board.toClear;
    this.#enter(ROOT);
  }

  /** Goes on until it has so many positions, or needs room. */
  advance(states: number): void {
    const { tree } = this;
    const waiting = this.#waiting;
    while (!this.isOver && tree.count < states && !this.needsRoom) {
      const distance = ++this.#turns % ASIDE_EVERY === 0 ? this.#nextAside() : this.#nearest;
      const node = waiting[distance]! - 1;
      waiting[distance] = tree.noteOf(node);
      if (!tree.isOutdone(node)) this.#expand(node);
      while (this.#nearest < DISTANCES && waiting[this.#nearest] === 0) this.#nearest++;
    }
  }

  /** From the position that the board was loaded with. */
  winningLine(): Step[] {
    this.tree.goTo(this.win);
    return this.#board.line;
  }

  /** Each distance has its turn, so that one early mistake cannot take up the whole search. */
  #nextAside(): number {
    do this.#aside = this.#aside > this.#nearest ? this.#aside - 1 : this.#farthest;
    while (this.#waiting[this.#aside] === 0);
    return this.#aside;
  }

  #expand(node: number): void {
    const board = this.#board;
    this.tree.goTo(node);
    for (let at = listKnownSteps(board, this.#steps) - 1; at >= 0; at--) {
      const step = this.#steps[at]!;
      this.tree.play(step);
      const child = this.tree.add(node, step);
      if (child >= 0) this.#enter(child);
      this.tree.stepBack();
    }
  }

  #enter(node: number): void {
    const board = this.#board;
    if (board.isWon) this.win = node;
    this.fewestToClear = Math.min(this.fewestToClear, board.toClear);
    if (this.#tactics.isHopeless?.(board)) return;
    const distance = Math.min(DISTANCES - 1, (this.#tactics.distance ?? cardsToClear)(board));
    this.tree.setNote(node, this.#waiting[distance]!);
    this.#waiting[distance] = node + 1;
    this.#nearest = Math.min(this.#nearest, distance);
    this.#farthest = Math.max(this.#farthest, distance);
  }
}
