export const KEY_WORDS = 6;

const PAGE_BITS = 10;
const PAGE_KEYS = 1 << PAGE_BITS;
const NEXT_IN_CHAIN = KEY_WORDS;
const STRIDE = KEY_WORDS + 1;
const NO_KEY = -1;
const FIRST_CHAINS = 256;
/** Each key that is added moves so many chains to a table that has grown, so growing never takes a pause. */
const CHAINS_MOVED_PER_KEY = 2;

/** Whole keys, each once, numbered in the order that they came. */
export class KeySet {
  size = 0;
  readonly #pages: Int32Array[] = [];
  #chains = new Int32Array(FIRST_CHAINS).fill(NO_KEY);
  /** The table before it grew, whose chains from `#moved` on are still in use. */
  #older = new Int32Array(0);
  #moved = 0;
  readonly #moving = new Int32Array(KEY_WORDS);

  /** With room for the next growth. */
  get bytesNeeded(): number {
    return (this.#pages.length + 1) * PAGE_KEYS * STRIDE * 4 + this.#chains.byteLength * 3;
  }

  read(number: number, key: Int32Array): void {
    const page = this.#pages[number >> PAGE_BITS]!;
    for (let word = 0; word < KEY_WORDS; word++) key[word] = page[offsetOf(number) + word]!;
  }

  add(key: Int32Array): void {
    const hash = hashOf(key);
    const isInOlder = this.#older.length > 0 && (hash & (this.#older.length - 1)) >= this.#moved;
    const chains = isInOlder ? this.#older : this.#chains;
    for (let other = chains[hash & (chains.length - 1)]!; other !== NO_KEY;) {
      const page = this.#pages[other >> PAGE_BITS]!;
      const at = offsetOf(other);
      let word = 0;
      while (word < KEY_WORDS && page[at + word] === key[word]) word++;
      if (word === KEY_WORDS) return;
      other = page[at + NEXT_IN_CHAIN]!;
    }
    const number = this.size++;
    if (offsetOf(number) === 0) this.#pages.push(new Int32Array(PAGE_KEYS * STRIDE));
    const page = this.#pages[number >> PAGE_BITS]!;
    for (let word = 0; word < KEY_WORDS; word++) page[offsetOf(number) + word] = key[word]!;
    this.#link(number, chains, hash);
    this.#growALittle();
  }

  #link(number: number, chains: Int32Array, hash: number): void {
    this.#pages[number >> PAGE_BITS]![offsetOf(number) + NEXT_IN_CHAIN] = chains[hash & (chains.length - 1)]!;
    chains[hash & (chains.length - 1)] = number;
  }

  #growALittle(): void {
    if (this.size > this.#chains.length) {
      this.#older = this.#chains;
      this.#chains = new Int32Array(2 * this.#older.length).fill(NO_KEY);
      this.#moved = 0;
    }
    for (let left = CHAINS_MOVED_PER_KEY; left > 0 && this.#moved < this.#older.length; left--) {
      for (let number = this.#older[this.#moved++]!; number !== NO_KEY;) {
        const next = this.#pages[number >> PAGE_BITS]![offsetOf(number) + NEXT_IN_CHAIN]!;
        this.read(number, this.#moving);
        this.#link(number, this.#chains, hashOf(this.#moving));
        number = next;
      }
    }
  }
}

function offsetOf(number: number): number {
  return (number & (PAGE_KEYS - 1)) * STRIDE;
}

function hashOf(key: Int32Array): number {
  let hash = 0;
  for (let word = 0; word < KEY_WORDS; word++) {
    hash = Math.imul(hash ^ key[word]!, 0x9e37_79b1);
    hash ^= hash >>> 15;
  }
  return hash;
}
