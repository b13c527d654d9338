import { BOARD_WORDS, type PricedBoard } from './priced-board.ts';

const SLOT_BITS = 13;
const SLOT_MASK = (1 << SLOT_BITS) - 1;
/** The score that beats all others. A score shares a word with a slot. */
export const BEST_SCORE = -(1 << (31 - SLOT_BITS));
const STRIDE = BOARD_WORDS + 1;

/** The lowest-scoring boards among those that took the same number of moves. It holds at most 8,192. */
export class Layer {
  readonly #words: Int32Array;
  /** Scores with their slots, as a heap with the worst on top. */
  readonly #heap: Int32Array;
  #size = 0;

  constructor(capacity: number) {
    this.#words = new Int32Array(capacity * STRIDE);
    this.#heap = new Int32Array(capacity);
  }

  wants(score: number): boolean {
    return this.#size < this.#heap.length || score < this.#heap[0]! >> SLOT_BITS;
  }

  /** Adds a board that the layer wants, with a word that says how it was reached. */
  add(board: PricedBoard, score: number, link: number): void {
    const isFull = this.#size === this.#heap.length;
    const slot = isFull ? this.#heap[0]! & SLOT_MASK : this.#size;
    board.save(this.#words, slot * STRIDE);
    this.#words[slot * STRIDE + BOARD_WORDS] = link;
    if (isFull) this.#replaceWorst((score << SLOT_BITS) | slot);
    else this.#push((score << SLOT_BITS) | slot);
  }

  /** Empties the layer. Its entries, best first, can be loaded until the next `add`. */
  drain(): Int32Array {
    const entries = this.#heap.subarray(0, this.#size).toSorted();
    this.#size = 0;
    return entries;
  }

  /** Gives the entry's link. */
  load(entry: number, board: PricedBoard): number {
    const at = (entry & SLOT_MASK) * STRIDE;
    board.load(this.#words, at);
    return this.#words[at + BOARD_WORDS]!;
  }

  #push(entry: number): void {
    const heap = this.#heap;
    let at = this.#size++;
    for (; at > 0 && heap[(at - 1) >> 1]! < entry; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1]!;
    heap[at] = entry;
  }

  #replaceWorst(entry: number): void {
    const heap = this.#heap;
    let at = 0;
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && heap[child + 1]! > heap[child]!) child++;
      if (heap[child]! < entry) break;
      heap[at] = heap[child]!;
      at = child;
    }
    heap[at] = entry;
  }
}
