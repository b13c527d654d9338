const WORD = 2 ** 32;

/**
 * Blackman and Vigna's xoshiro128**, seeded through SplitMix64.
 * Deal numbers depend on every bit of its output, so it must never change.
 */
export class Random {
  readonly #state = new Int32Array(4);

  constructor(seed: number) {
    let counter = BigInt(seed);
    for (let word = 0; word < 4; word += 2) {
      counter = BigInt.asUintN(64, counter + 0x9e3779b97f4a7c15n);
      let mixed = BigInt.asUintN(64, (counter ^ (counter >> 30n)) * 0xbf58476d1ce4e5b9n);
      mixed = BigInt.asUintN(64, (mixed ^ (mixed >> 27n)) * 0x94d049bb133111ebn);
      mixed ^= mixed >> 31n;
      this.#state[word] = Number(BigInt.asIntN(32, mixed));
      this.#state[word + 1] = Number(mixed >> 32n);
    }
  }

  /** The next unsigned 32-bit word. */
  next(): number {
    const state = this.#state;
    const output = Math.imul(rotateLeft(Math.imul(state[1]!, 5), 7), 9);
    const shifted = state[1]! << 9;
    state[2]! ^= state[0]!;
    state[3]! ^= state[1]!;
    state[1]! ^= state[2]!;
    state[0]! ^= state[3]!;
    state[2]! ^= shifted;
    state[3] = rotateLeft(state[3]!, 11);
    return output >>> 0;
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return uniformBelow(limit, () => this.next());
  }
}

/** Throws away the words past the last whole multiple of `limit`, which would favour small results. */
export function uniformBelow(limit: number, nextWord: () => number): number {
  const fairWords = WORD - (WORD % limit);
  let word = nextWord();
  while (word >= fairWords) word = nextWord();
  return word % limit;
}

function rotateLeft(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}
