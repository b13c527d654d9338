import { COLUMN_COUNT } from '../position.ts';
import type { Board } from './board.ts';
import { MOVE_CODES } from './codes.ts';

export const ROOT = 0;
export const NO_STATE = -1;

const ROWS_LEFT = COLUMN_COUNT;
const SETS_LEFT = COLUMN_COUNT + 1;
const PARENT = COLUMN_COUNT + 2;
const MOVE = COLUMN_COUNT + 3;
const HASH = COLUMN_COUNT + 4;
const NEXT_IN_BUCKET = COLUMN_COUNT + 5;
const STRIDE = COLUMN_COUNT + 6;
const PAGE_BITS = 9;
const PAGE_STATES = 1 << PAGE_BITS;
const FIRST_BUCKETS = 256;

/** A move from a state, as one number. */
export function branchOf(state: number, move: number): number {
  return state * MOVE_CODES + move;
}

export function parentIn(branch: number): number {
  return Math.floor(branch / MOVE_CODES);
}

function offsetOf(state: number): number {
  return (state & (PAGE_STATES - 1)) * STRIDE;
}

function hashOf({ table, rowsLeft, orderMatters }: Board): number {
  let hash = rowsLeft;
  for (let place = 0; place < COLUMN_COUNT; place++) {
    const mixed = Math.imul(table[place]! * 16 + (orderMatters ? place : 0), 0x9e37_79b1);
    hash = (hash + Math.imul(mixed ^ (mixed >>> 15), 0x85eb_ca6b)) | 0;
  }
  return hash ^ (hash >>> 16);
}

/**
 * The states that a search has reached, each stored whole with the move that led to it. It grows a page and a
 * bucket at a time (linear hashing), so it never pauses to rehash.
 */
export class Tree {
  readonly board: Board;
  size = 0;
  readonly #pages: Int32Array[] = [];
  #buckets = new Int32Array(FIRST_BUCKETS * 2).fill(NO_STATE);
  /** The buckets in use are this many, and one more for each that has been split. */
  #round = FIRST_BUCKETS;
  #split = 0;

  constructor(board: Board) {
    this.board = board;
    this.#add(NO_STATE, 0);
  }

  get bytesNeeded(): number {
    const pageBytes = PAGE_STATES * STRIDE * Int32Array.BYTES_PER_ELEMENT;
    return (
      (this.#pages.length + 1) * pageBytes + this.#buckets.byteLength * 3 + this.board.columns.bytesNeeded
    );
  }

  /** Forgets every state, and starts again from the one on the board. */
  restart(): void {
    this.#buckets.fill(NO_STATE, 0, this.#round + this.#split);
    this.#round = FIRST_BUCKETS;
    this.size = this.#split = 0;
    this.#add(NO_STATE, 0);
  }

  /** Puts a state on the board. */
  load(state: number): void {
    const { board } = this;
    const page = this.#pageOf(state);
    const at = offsetOf(state);
    for (let place = 0; place < COLUMN_COUNT; place++) board.table[place] = page[at + place]!;
    board.rowsLeft = page[at + ROWS_LEFT]!;
    board.setsLeft = page[at + SETS_LEFT]!;
  }

  /** Leaves the branch's position on the board. Gives its new state, or `NO_STATE` if it was reached before. */
  grow(branch: number): number {
    const parent = parentIn(branch);
    const move = branch - parent * MOVE_CODES;
    this.load(parent);
    this.board.play(move);
    return this.#add(parent, move);
  }

  parentOf(state: number): number {
    return this.#word(state, PARENT);
  }

  lineTo(state: number): number[] {
    const line: number[] = [];
    for (let step = state; step !== ROOT; step = this.#word(step, PARENT)) line.push(this.#word(step, MOVE));
    return line.toReversed();
  }

  #pageOf(state: number): Int32Array {
    return this.#pages[state >> PAGE_BITS]!;
  }

  #word(state: number, field: number): number {
    return this.#pageOf(state)[offsetOf(state) + field]!;
  }

  #add(parent: number, move: number): number {
    const { board } = this;
    const hash = hashOf(board);
    const first = this.#buckets[this.#bucketOf(hash)]!;
    for (let other = first; other !== NO_STATE; other = this.#word(other, NEXT_IN_BUCKET)) {
      if (this.#word(other, HASH) === hash && this.#isOnBoard(other)) return NO_STATE;
    }
    const state = this.size++;
    const at = offsetOf(state);
    if (state >> PAGE_BITS === this.#pages.length) this.#pages.push(new Int32Array(PAGE_STATES * STRIDE));
    const page = this.#pageOf(state);
    for (let place = 0; place < COLUMN_COUNT; place++) page[at + place] = board.table[place]!;
    page[at + ROWS_LEFT] = board.rowsLeft;
    page[at + SETS_LEFT] = board.setsLeft;
    page[at + PARENT] = parent;
    page[at + MOVE] = move;
    page[at + HASH] = hash;
    this.#link(state);
    if (this.size > this.#round + this.#split) this.#splitBucket();
    return state;
  }

  #isOnBoard(state: number): boolean {
    const { table, rowsLeft, orderMatters } = this.board;
    const page = this.#pageOf(state);
    const at = offsetOf(state);
    if (page[at + ROWS_LEFT] !== rowsLeft) return false;
    for (let place = 0; place < COLUMN_COUNT; place++) {
      const column = table[place]!;
      if (page[at + place] === column) continue;
      if (orderMatters) return false;
      let surplus = 0;
      for (let other = 0; other < COLUMN_COUNT; other++) {
        surplus += Number(table[other] === column) - Number(page[at + other] === column);
      }
      if (surplus !== 0) return false;
    }
    return true;
  }

  #bucketOf(hash: number): number {
    const bucket = hash & (this.#round - 1);
    return bucket < this.#split ? hash & (this.#round * 2 - 1) : bucket;
  }

  #link(state: number): void {
    const bucket = this.#bucketOf(this.#word(state, HASH));
    this.#pageOf(state)[offsetOf(state) + NEXT_IN_BUCKET] = this.#buckets[bucket]!;
    this.#buckets[bucket] = state;
  }

  #splitBucket(): void {
    let state = this.#buckets[this.#split]!;
    this.#buckets[this.#split++] = NO_STATE;
    while (state !== NO_STATE) {
      const next = this.#word(state, NEXT_IN_BUCKET);
      this.#link(state);
      state = next;
    }
    if (this.#split < this.#round) return;
    this.#round *= 2;
    this.#split = 0;
    if (this.#buckets.length >= this.#round * 2) return;
    const grown = new Int32Array(this.#round * 2).fill(NO_STATE);
    grown.set(this.#buckets);
    this.#buckets = grown;
  }
}
