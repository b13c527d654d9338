const PRIORITIES = 4096;
const FIRST_CAPACITY = 8192;
const GROWTH_SLICE = 1 << 19;
/** More than any position has. */
export const MOST_MOVES = 64;

const STATE = 0;
const MOVE = 1;
const NEXT = 2;
const ENTRY_WORDS = 3;
const NO_ENTRY = 0;

/** The moves still to be tried: the lowest priority first, and among equals the newest. */
export class MoveQueue {
  waiting = 0;
  /** What the last `take` gave. */
  state = 0;
  move = 0;
  #entries = new Int32Array(FIRST_CAPACITY * ENTRY_WORDS);
  #end = ENTRY_WORDS;
  #firstFree = NO_ENTRY;
  readonly #heads = new Int32Array(PRIORITIES);
  #lowest = PRIORITIES;

  get size(): number {
    return this.#entries.byteLength + this.#heads.byteLength;
  }

  /** Whether the moves of one more position might not fit. */
  get isFull(): boolean {
    return (this.waiting + MOST_MOVES) * ENTRY_WORDS >= this.#entries.length;
  }

  clear(): void {
    this.#heads.fill(NO_ENTRY);
    this.waiting = 0;
    this.#end = ENTRY_WORDS;
    this.#firstFree = NO_ENTRY;
    this.#lowest = PRIORITIES;
  }

  /** The first `end` offers are moves, each followed by what it adds to the state's cost. */
  addAll(state: number, cost: number, offers: Int32Array, end: number): void {
    const entries = this.#entries;
    const heads = this.#heads;
    let firstFree = this.#firstFree;
    let lowest = this.#lowest;
    for (let offer = 0; offer < end; offer += 2) {
      const priority = Math.max(0, Math.min(PRIORITIES - 1, (cost + offers[offer + 1]!) >> 2));
      let entry = firstFree;
      if (entry === NO_ENTRY) {
        entry = this.#end;
        this.#end += ENTRY_WORDS;
      } else firstFree = entries[entry + NEXT]!;
      entries[entry + STATE] = state;
      entries[entry + MOVE] = offers[offer]!;
      entries[entry + NEXT] = heads[priority]!;
      heads[priority] = entry;
      lowest = Math.min(lowest, priority);
    }
    this.#firstFree = firstFree;
    this.#lowest = lowest;
    this.waiting += end >> 1;
  }

  /** There must be a move waiting. */
  take(): void {
    const entries = this.#entries;
    const heads = this.#heads;
    let priority = this.#lowest;
    while (heads[priority] === NO_ENTRY) priority++;
    this.#lowest = priority;
    const entry = heads[priority]!;
    this.state = entries[entry + STATE]!;
    this.move = entries[entry + MOVE]!;
    heads[priority] = entries[entry + NEXT]!;
    entries[entry + NEXT] = this.#firstFree;
    this.#firstFree = entry;
    this.waiting--;
  }

  /** Doubles the room, yielding as it goes. */
  *grow(): Generator<void, void> {
    const old = this.#entries;
    this.#entries = new Int32Array(old.length * 2);
    for (let from = 0; from < old.length; from += GROWTH_SLICE) {
      this.#entries.set(old.subarray(from, from + GROWTH_SLICE), from);
      yield;
    }
  }
}
