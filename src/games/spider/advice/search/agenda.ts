const NONE = -1;
const KEYS = 1 << 13;

/** Numbers that wait their turn, the lowest key first and then the newest. It allocates nothing once it has grown. */
export class Agenda {
  size = 0;
  /** Of the number last taken. */
  takenKey = NONE;
  note = 0;
  readonly #newest = new Int32Array(KEYS).fill(NONE);
  /** Each entry is its number, the entry before it with the same key, and its note. */
  #entries = new Int32Array(3 * 1024);
  #end = 0;
  #lowest = KEYS;
  #highest = 0;

  /** A key outside the range counts as its nearest end. */
  offer(item: number, wantedKey: number, note: number): void {
    const key = Math.max(0, Math.min(KEYS - 1, wantedKey));
    if (this.#end === this.#entries.length) {
      const grown = new Int32Array(2 * this.#end);
      grown.set(this.#entries);
      this.#entries = grown;
    }
    this.#entries[this.#end] = item;
    this.#entries[this.#end + 1] = this.#newest[key]!;
    this.#entries[this.#end + 2] = note;
    this.#newest[key] = this.#end;
    this.#end += 3;
    this.size++;
    if (key < this.#lowest) this.#lowest = key;
    if (key > this.#highest) this.#highest = key;
  }

  /** It must not be empty. */
  get lowestKey(): number {
    while (this.#newest[this.#lowest] === NONE) this.#lowest++;
    return this.#lowest;
  }

  /** It must not be empty. */
  take(): number {
    const key = this.lowestKey;
    const entry = this.#newest[key]!;
    this.#newest[key] = this.#entries[entry + 1]!;
    this.takenKey = key;
    this.note = this.#entries[entry + 2]!;
    this.size--;
    return this.#entries[entry]!;
  }

  clear(): void {
    this.#newest.fill(NONE, this.#lowest, this.#highest + 1);
    this.#lowest = KEYS;
    this.takenKey = NONE;
    this.size = this.#end = this.#highest = 0;
  }
}
