import { bitLength } from '../../../../solver/bits.ts';
import type { Board } from '../board.ts';

export function hashOf({ firstKey, secondKey, cursor }: Board): number {
  let hash = Math.imul(firstKey ^ (firstKey >>> 15), 0x9e37_79b1) ^ secondKey;
  hash = Math.imul(hash ^ (hash >>> 16), 0x85eb_ca6b) ^ cursor;
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2_ae35);
  return hash ^ (hash >>> 16);
}

/**
 * The fewest moves in which boards have been reached. It forgets old boards and keeps only hashes, which is no
 * basis for a proof, but here a mistake costs at most a shortcut.
 */
export class Arrivals {
  readonly #words: Int32Array;
  readonly #mask: number;

  constructor(leastSlots: number) {
    const slots = 1 << bitLength(leastSlots - 1);
    this.#words = new Int32Array(2 * slots);
    this.#mask = slots - 1;
  }

  /** Notes an arrival, and tells whether it beats all earlier ones. */
  isFastest(board: Board, moves: number): boolean {
    const hash = hashOf(board);
    const at = 2 * (hash & this.#mask);
    if (this.#words[at] === hash && this.#words[at + 1]! <= moves) return false;
    this.#words[at] = hash;
    this.#words[at + 1] = moves;
    return true;
  }
}
