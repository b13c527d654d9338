import { logistic } from '../log-odds.ts';
import { OUTPUTS, ROW_STEP, SECOND_WIDTH, type Weights } from './weights.ts';

/** Estimates the chance of a win, and how far the game will get, as a share of the whole way. */
export class Network {
  winOdds = 0.5;
  progressOdds = 0.5;
  readonly #weights: Weights;
  readonly #pairs: number;
  /** Two weights to a word, which halves the additions. No sum can overflow its 16 bits. */
  #packedRows: Int32Array;
  #rowCount: number;
  /** Boards that follow one another differ in few slots, so the sums are kept. Being whole, they never drift. */
  readonly #sums: Int32Array;
  readonly #summed: Int32Array;
  /** The lanes whose sums are above zero, each followed by its sum. */
  readonly #active: Int32Array;

  constructor(weights: Weights) {
    const { shape, width, rows } = weights;
    this.#weights = weights;
    this.#pairs = width / 2;
    this.#rowCount = shape.rows;
    this.#sums = new Int32Array(this.#pairs);
    this.#summed = new Int32Array(shape.slots);
    this.#active = new Int32Array(2 * width + 2);
    this.#packedRows = new Int32Array(rows.length / 2);
    for (let at = 0; at < rows.length; at += 2) this.#packedRows[at >> 1] = rows[at]! + (rows[at + 1]! << 16);
  }

  get win(): number {
    return logistic(this.winOdds);
  }

  get progress(): number {
    return logistic(this.progressOdds);
  }

  /** Makes a new row that is the sum of the first `count` of these, for patterns that come and go together. */
  bundle(rows: Int32Array, count: number): number {
    const pairs = this.#pairs;
    const to = this.#rowCount * pairs;
    if (to === this.#packedRows.length) {
      const grown = new Int32Array(2 * to);
      grown.set(this.#packedRows);
      this.#packedRows = grown;
    }
    const packed = this.#packedRows;
    for (let pair = 0; pair < pairs; pair += 4) {
      let first = 0;
      let second = 0;
      let third = 0;
      let fourth = 0;
      for (let index = 0; index < count; index++) {
        const at = rows[index]! * pairs + pair;
        first = (first + packed[at]!) | 0;
        second = (second + packed[at + 1]!) | 0;
        third = (third + packed[at + 2]!) | 0;
        fourth = (fourth + packed[at + 3]!) | 0;
      }
      packed[to + pair] = first;
      packed[to + pair + 1] = second;
      packed[to + pair + 2] = third;
      packed[to + pair + 3] = fourth;
    }
    return this.#rowCount++;
  }

  evaluate(rows: Int32Array, head = 0): void {
    this.#updateSums(rows);
    const sums = this.#sums;
    const active = this.#active;
    let end = 0;
    for (let pair = 0; pair < sums.length; pair++) {
      const low = lowHalf(sums[pair]!);
      const high = highHalf(sums[pair]!);
      // Which lanes are active is too irregular for a branch to be guessed.
      active[end] = 2 * pair;
      active[end + 1] = low;
      end += (-low >>> 31) << 1;
      active[end] = 2 * pair + 1;
      active[end + 1] = high;
      end += (-high >>> 31) << 1;
    }
    this.winOdds = lowHalf(sums[0]!) * ROW_STEP;
    this.progressOdds = highHalf(sums[0]!) * ROW_STEP;
    for (let unit = 0; unit < SECOND_WIDTH; unit += 8) this.#addEightUnits(head, unit, end);
  }

  /** Eight running totals fit in the processor's registers. */
  #addEightUnits(head: number, unit: number, activeEnd: number): void {
    const { second, width } = this.#weights;
    const active = this.#active;
    const start = head * (width + 1) * SECOND_WIDTH + unit;
    let at = start + width * SECOND_WIDTH;
    let total0 = second[at]!;
    let total1 = second[at + 1]!;
    let total2 = second[at + 2]!;
    let total3 = second[at + 3]!;
    let total4 = second[at + 4]!;
    let total5 = second[at + 5]!;
    let total6 = second[at + 6]!;
    let total7 = second[at + 7]!;
    for (let index = 0; index < activeEnd; index += 2) {
      const input = active[index + 1]! * ROW_STEP;
      at = start + active[index]! * SECOND_WIDTH;
      total0 += input * second[at]!;
      total1 += input * second[at + 1]!;
      total2 += input * second[at + 2]!;
      total3 += input * second[at + 3]!;
      total4 += input * second[at + 4]!;
      total5 += input * second[at + 5]!;
      total6 += input * second[at + 6]!;
      total7 += input * second[at + 7]!;
    }
    const first = head * SECOND_WIDTH + unit;
    this.#addUnit(first, total0);
    this.#addUnit(first + 1, total1);
    this.#addUnit(first + 2, total2);
    this.#addUnit(first + 3, total3);
    this.#addUnit(first + 4, total4);
    this.#addUnit(first + 5, total5);
    this.#addUnit(first + 6, total6);
    this.#addUnit(first + 7, total7);
  }

  #addUnit(unit: number, total: number): void {
    const { last } = this.#weights;
    const input = (total + Math.abs(total)) / 2;
    this.winOdds += input * last[unit * OUTPUTS]!;
    this.progressOdds += input * last[unit * OUTPUTS + 1]!;
  }

  #updateSums(rows: Int32Array): void {
    const sums = this.#sums;
    const summed = this.#summed;
    const packed = this.#packedRows;
    const pairs = this.#pairs;
    for (let slot = 0; slot < rows.length; slot++) {
      if (rows[slot] === summed[slot]) continue;
      const added = rows[slot]! * pairs;
      const dropped = summed[slot]! * pairs;
      summed[slot] = rows[slot]!;
      for (let pair = 0; pair < pairs; pair += 4) {
        sums[pair]! += packed[added + pair]! - packed[dropped + pair]!;
        sums[pair + 1]! += packed[added + pair + 1]! - packed[dropped + pair + 1]!;
        sums[pair + 2]! += packed[added + pair + 2]! - packed[dropped + pair + 2]!;
        sums[pair + 3]! += packed[added + pair + 3]! - packed[dropped + pair + 3]!;
      }
    }
  }
}

function lowHalf(pair: number): number {
  return (pair << 16) >> 16;
}

/** A negative low half has borrowed from the high one, which the rounding gives back. */
function highHalf(pair: number): number {
  return (pair + 0x8000) >> 16;
}
