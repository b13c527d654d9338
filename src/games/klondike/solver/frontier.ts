import { borrowWords, returnWords } from '../../../solver/spare-words.ts';

export const FIRST_KEY = 0;
export const SECOND_KEY = 1;
/** The talon places to try, with the cursor above them. */
export const OPTIONS = 2;
export const PARENT = 3;
const NEXT_IN_QUEUE = 4;
const NODE_WORDS = 5;
export const NO_NODE = 0;

export const LEVELS = 53;
export const PRIORITIES = 160;
const CHUNK_BITS = 14;
const CHUNK_NODES = 1 << CHUNK_BITS;
const FIRST_NODES = 512;

/**
 * Every node of a search, and the queue of those still to be expanded.
 *
 * The queue sweeps through the levels of progress again and again, taking the most promising node of each. One
 * sweep is a greedy dive, but no sweep is stuck with the early choices of the last, which is what gives a
 * depth-first search its long tail.
 */
export class Frontier {
  waiting = 0;
  /** Nodes lie in chunks, so that growing never copies much. */
  readonly #chunks = [borrowWords(FIRST_NODES * NODE_WORDS)];
  #count = 1;
  readonly #queues = borrowWords(LEVELS * PRIORITIES);
  readonly #bestPriority = new Uint8Array(LEVELS).fill(PRIORITIES);
  #level = 0;

  get bytes(): number {
    return this.#chunks.length * CHUNK_NODES * NODE_WORDS * 4;
  }

  release(): void {
    returnWords(this.#chunks[0]!);
    returnWords(this.#queues);
  }

  read(node: number, field: number): number {
    return this.#chunks[node >> CHUNK_BITS]![(node & (CHUNK_NODES - 1)) * NODE_WORDS + field]!;
  }

  /** A lower priority comes first, and among equals the newest. */
  add(
    firstKey: number,
    secondKey: number,
    options: number,
    parent: number,
    level: number,
    priority: number,
  ): number {
    const node = this.#count++;
    const at = (node & (CHUNK_NODES - 1)) * NODE_WORDS;
    const chunk = this.#chunkWithRoom(node >> CHUNK_BITS, at);
    chunk[at + FIRST_KEY] = firstKey;
    chunk[at + SECOND_KEY] = secondKey;
    chunk[at + OPTIONS] = options;
    chunk[at + PARENT] = parent;
    chunk[at + NEXT_IN_QUEUE] = this.#queues[level * PRIORITIES + priority]!;
    this.#queues[level * PRIORITIES + priority] = node;
    if (priority < this.#bestPriority[level]!) this.#bestPriority[level] = priority;
    this.waiting++;
    return node;
  }

  #chunkWithRoom(index: number, at: number): Int32Array {
    const chunks = this.#chunks;
    if (index === chunks.length) chunks.push(new Int32Array(CHUNK_NODES * NODE_WORDS));
    else if (at === chunks[index]!.length) {
      const grown = borrowWords(at * 2);
      grown.set(chunks[index]!);
      returnWords(chunks[index]!);
      chunks[index] = grown;
    }
    return chunks[index]!;
  }

  /** The best node of the level in hand. There must be one waiting somewhere. */
  take(): number {
    const queues = this.#queues;
    while (this.#bestPriority[this.#level] === PRIORITIES) this.advance();
    const row = this.#level * PRIORITIES;
    let priority = this.#bestPriority[this.#level]!;
    const node = queues[row + priority]!;
    queues[row + priority] = this.read(node, NEXT_IN_QUEUE);
    while (priority < PRIORITIES && queues[row + priority] === NO_NODE) priority++;
    this.#bestPriority[this.#level] = priority;
    this.waiting--;
    return node;
  }

  advance(): void {
    this.#level = this.#level === LEVELS - 1 ? 0 : this.#level + 1;
  }
}
