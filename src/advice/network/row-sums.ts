import type { Weights } from './weights.ts';

/*
 * Four lanes share the 53 whole bits of a double, so one addition does the work of four. Lanes may borrow from and
 * carry into each other on the way; only the finished sums must each fit. A test sees that each table leaves room.
 */
const LANE_BITS = 13;
const LANES_IN_WORD = 4;
const LANE = 2 ** LANE_BITS;
const HALF_WORD = LANE * LANE;
/** A sum fits if it is nearer to zero than this. */
export const SUM_LIMIT = LANE / 2;
/** Added to every word, it lifts each lane above zero, so that none is left borrowing. */
const LIFT = SUM_LIMIT * (1 + LANE) * (1 + HALF_WORD);

/** The sum of a board's rows of weights. Boards that follow one another differ in few slots, and only those are added. */
export class RowSums {
  /** Being whole, they never drift. */
  readonly lanes: Int32Array;
  readonly #words: number;
  #packed: Float64Array;
  #rowCount: number;
  readonly #sums: Float64Array;
  readonly #summed: Int32Array;
  /** Where each row to add starts, followed by where the row that it replaces does. */
  readonly #changes: Int32Array;

  constructor({ shape, width, rows }: Weights) {
    this.lanes = new Int32Array(width);
    this.#words = width / LANES_IN_WORD;
    this.#rowCount = shape.rows;
    this.#sums = new Float64Array(this.#words).fill(LIFT);
    this.#summed = new Int32Array(shape.slots);
    this.#changes = new Int32Array(2 * shape.slots + 2);
    this.#packed = new Float64Array(rows.length / LANES_IN_WORD);
    for (let at = 0; at < rows.length; at += LANES_IN_WORD) {
      this.#packed[at / LANES_IN_WORD] =
        rows[at]! + rows[at + 1]! * LANE + (rows[at + 2]! + rows[at + 3]! * LANE) * HALF_WORD;
    }
  }

  /** Makes a new row that is the sum of the first `count` of these, for patterns that come and go together. */
  bundle(rows: Int32Array, count: number): number {
    const words = this.#words;
    const to = this.#rowCount * words;
    if (to === this.#packed.length) {
      const grown = new Float64Array(2 * to);
      grown.set(this.#packed);
      this.#packed = grown;
    }
    const packed = this.#packed;
    for (let word = 0; word < words; word += 4) {
      let first = 0;
      let second = 0;
      let third = 0;
      let fourth = 0;
      for (let index = 0; index < count; index++) {
        const at = rows[index]! * words + word;
        first += packed[at]!;
        second += packed[at + 1]!;
        third += packed[at + 2]!;
        fourth += packed[at + 3]!;
      }
      packed[to + word] = first;
      packed[to + word + 1] = second;
      packed[to + word + 2] = third;
      packed[to + word + 3] = fourth;
    }
    return this.#rowCount++;
  }

  update(rows: Int32Array): void {
    const end = this.#listChanges(rows);
    const changes = this.#changes;
    const packed = this.#packed;
    const sums = this.#sums;
    for (let word = 0; word < sums.length; word += 4) {
      let first = sums[word]!;
      let second = sums[word + 1]!;
      let third = sums[word + 2]!;
      let fourth = sums[word + 3]!;
      for (let index = 0; index < end; index += 2) {
        const added = (changes[index]! + word) | 0;
        const dropped = (changes[index + 1]! + word) | 0;
        first += packed[added]! - packed[dropped]!;
        second += packed[added + 1]! - packed[dropped + 1]!;
        third += packed[added + 2]! - packed[dropped + 2]!;
        fourth += packed[added + 3]! - packed[dropped + 3]!;
      }
      sums[word] = first;
      sums[word + 1] = second;
      sums[word + 2] = third;
      sums[word + 3] = fourth;
    }
    this.#unpack();
  }

  #listChanges(rows: Int32Array): number {
    const changes = this.#changes;
    const summed = this.#summed;
    const words = this.#words;
    let end = 0;
    for (let slot = 0; slot < rows.length; slot++) {
      const row = rows[slot]!;
      const before = summed[slot]!;
      summed[slot] = row;
      // Which slots change is too irregular for a branch to be guessed.
      changes[end] = Math.imul(row, words);
      changes[end + 1] = Math.imul(before, words);
      end += ((0 - (row ^ before)) >>> 31) << 1;
    }
    return end;
  }

  #unpack(): void {
    const { lanes } = this;
    const sums = this.#sums;
    for (let word = 0, lane = 0; word < sums.length; word++, lane += LANES_IN_WORD) {
      const high = (sums[word]! / HALF_WORD) | 0;
      const low = (sums[word]! - high * HALF_WORD) | 0;
      lanes[lane] = (low & (LANE - 1)) - SUM_LIMIT;
      lanes[lane + 1] = (low >> LANE_BITS) - SUM_LIMIT;
      lanes[lane + 2] = (high & (LANE - 1)) - SUM_LIMIT;
      lanes[lane + 3] = (high >> LANE_BITS) - SUM_LIMIT;
    }
  }
}
