import { BOARD_WORDS, KEY_WORDS } from './board.ts';

export const PARENT = BOARD_WORDS;
export const LAST_MOVE = BOARD_WORDS + 1;
/** The moves so far that sent no card home. */
export const STEPS = BOARD_WORDS + 2;
const HASH = BOARD_WORDS + 3;
const NEXT_IN_CHAIN = BOARD_WORDS + 4;
export const STATE_WORDS = BOARD_WORDS + 5;

export const NO_STATE = 0;
export const ROOT = 1;
const FIRST_CAPACITY = 1024;
const GROWTH_SLICE = 16_384;

/** Every position that a search has reached, each once. The hash only picks a chain: whole keys are compared. */
export class States {
  words = new Int32Array(FIRST_CAPACITY * STATE_WORDS);
  bytes = new Uint8Array(this.words.buffer);
  /** The state after the last, where the next is drafted. */
  draft = ROOT;
  #chains = new Int32Array(FIRST_CAPACITY);

  get size(): number {
    return this.words.byteLength + this.#chains.byteLength;
  }

  get isFull(): boolean {
    return this.draft === this.#chains.length;
  }

  clear(): void {
    this.#chains.fill(NO_STATE);
    this.draft = ROOT;
  }

  copyToDraft(state: number): void {
    const { words } = this;
    const from = state * STATE_WORDS;
    const to = this.draft * STATE_WORDS;
    for (let word = 0; word < BOARD_WORDS; word++) words[to + word] = words[from + word]!;
  }

  /** Keeps the draft if its position is new, and tells whether it was. */
  keepDraft(): boolean {
    const { words } = this;
    const at = this.draft * STATE_WORDS;
    let hash = 0;
    for (let word = 0; word < KEY_WORDS; word++) {
      hash = Math.imul(hash ^ words[at + word]!, 0x9e37_79b1);
      hash ^= hash >>> 15;
    }
    let other = this.#chains[hash & (this.#chains.length - 1)]! * STATE_WORDS;
    for (; other !== NO_STATE; other = words[other + NEXT_IN_CHAIN]! * STATE_WORDS) {
      if (words[other + HASH] === hash && haveSameKey(words, at, other)) return false;
    }
    words[at + HASH] = hash;
    this.#chain(this.draft++);
    return true;
  }

  #chain(state: number): void {
    const at = state * STATE_WORDS;
    const chain = this.words[at + HASH]! & (this.#chains.length - 1);
    this.words[at + NEXT_IN_CHAIN] = this.#chains[chain]!;
    this.#chains[chain] = state;
  }

  /** Doubles the room, yielding as it goes. */
  *grow(): Generator<void, void> {
    const old = this.words;
    this.words = new Int32Array(old.length * 2);
    this.bytes = new Uint8Array(this.words.buffer);
    this.#chains = new Int32Array(this.#chains.length * 2);
    for (let first = ROOT; first < this.draft; first += GROWTH_SLICE) {
      const end = Math.min(this.draft, first + GROWTH_SLICE);
      this.words.set(old.subarray(first * STATE_WORDS, end * STATE_WORDS), first * STATE_WORDS);
      for (let state = first; state < end; state++) this.#chain(state);
      yield;
    }
  }
}

function haveSameKey(words: Int32Array, one: number, other: number): boolean {
  for (let word = 0; word < KEY_WORDS; word++) if (words[one + word] !== words[other + word]) return false;
  return true;
}
