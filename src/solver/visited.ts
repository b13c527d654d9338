import { borrowWords, returnWords } from './spare-words.ts';

const FIRST_SLOTS = 512;
/** Set in every stored second key, so that zero marks a free slot. */
const USED = 1 << 30;

/** The states that have been reached: an open-addressed table of whole keys, each with some words of notes. */
export class Visited {
  words: Int32Array;
  count = 0;
  /** Whether the last call of `find` added its state. */
  isNew = false;
  readonly #stride: number;
  #slots = FIRST_SLOTS;
  #shift = 32 - Math.log2(FIRST_SLOTS);

  constructor(noteWords: number) {
    this.#stride = 2 + noteWords;
    this.words = borrowWords(FIRST_SLOTS * this.#stride);
  }

  get bytes(): number {
    return this.words.byteLength;
  }

  /** Searches grow the table well before this, between states, where they can do it in slices. */
  get isFull(): boolean {
    return this.count * 8 > this.#slots * 7;
  }

  get isCrowded(): boolean {
    return this.count * 2 > this.#slots;
  }

  /** The index in `words` of the state's notes, which start as zero. The second key has at most 30 bits. */
  find(firstKey: number, secondKey: number): number {
    const marked = secondKey | USED;
    const at = this.#probe(firstKey, marked);
    const { words } = this;
    this.isNew = words[at + 1] === 0;
    if (this.isNew) {
      words[at] = firstKey;
      words[at + 1] = marked;
      this.count++;
    }
    return at + 2;
  }

  #probe(firstKey: number, marked: number): number {
    const { words } = this;
    const mixed = Math.imul(firstKey ^ (firstKey >>> 15), 0x9e37_79b1) ^ marked;
    let slot = Math.imul(mixed ^ (mixed >>> 16), 0x85eb_ca6b) >>> this.#shift;
    for (;;) {
      const at = slot * this.#stride;
      if (words[at + 1] === 0 || (words[at + 1] === marked && words[at] === firstKey)) return at;
      slot = (slot + 1) & (this.#slots - 1);
    }
  }

  /** Doubles the table, yielding as it goes so that a large one does not hold up a cancellation. */
  *grow(): Generator<void, void> {
    const old = this.words;
    const slice = 16_384 * this.#stride;
    this.words = borrowWords(old.length * 2);
    this.#slots *= 2;
    this.#shift--;
    for (let from = 0; from < old.length; from += slice) {
      if (from > 0) yield;
      this.#takeOver(old, from, Math.min(old.length, from + slice));
    }
    returnWords(old);
  }

  #takeOver(old: Int32Array, start: number, end: number): void {
    const { words } = this;
    const stride = this.#stride;
    for (let from = start; from < end; from += stride) {
      if (old[from + 1] === 0) continue;
      const to = this.#probe(old[from]!, old[from + 1]!);
      for (let word = 0; word < stride; word++) words[to + word] = old[from + word]!;
    }
  }
}
