import { logistic } from '../../../../advice/log-odds.ts';
import { SLOT } from './layout.ts';

/** A row's weights are whole multiples of this, from -127 to 127. */
export const ROW_STEP = 1 / 128;
export const OUTPUTS = 2;
export const SECOND_WIDTH = 16;

/**
 * The rows of a board's features are summed. The first two sums go straight to the outputs; all of them go there
 * through two rectified layers as well.
 */
export interface Weights {
  readonly width: number;
  readonly rows: Int8Array;
  /** For each sum, and then for a constant 1: its weights into the second layer. */
  readonly second: Float32Array;
  /** For each unit of the second layer: its weights into the outputs. */
  readonly last: Float32Array;
}

/** Estimates the chance of a win, and the share of the cards that will come home. */
export class Network {
  win = 0;
  home = 0;
  readonly #weights: Weights;
  readonly #pairs: number;
  /** Two weights to a word, which halves the additions. No sum can overflow its 16 bits. */
  readonly #packedRows: Int32Array;
  /** Boards that follow one another differ in few slots, so the sums are kept. Being whole, they never drift. */
  readonly #sums: Int32Array;
  readonly #summed = new Uint16Array(SLOT.count);
  readonly #units = new Float64Array(SECOND_WIDTH);

  constructor(weights: Weights) {
    const { width, rows } = weights;
    this.#weights = weights;
    this.#pairs = width / 2;
    this.#sums = new Int32Array(this.#pairs);
    this.#packedRows = new Int32Array(rows.length / 2);
    for (let at = 0; at < rows.length; at += 2) this.#packedRows[at >> 1] = rows[at]! + (rows[at + 1]! << 16);
  }

  evaluate(rows: Uint16Array): void {
    this.#updateSums(rows);
    const { second, last, width } = this.#weights;
    const sums = this.#sums;
    const units = this.#units;
    for (let unit = 0; unit < SECOND_WIDTH; unit++) units[unit] = second[width * SECOND_WIDTH + unit]!;
    for (let lane = 0; lane < width; lane++) {
      const sum = laneOf(sums[lane >> 1]!, lane & 1);
      if (sum <= 0) continue;
      const input = sum * ROW_STEP;
      const from = lane * SECOND_WIDTH;
      for (let unit = 0; unit < SECOND_WIDTH; unit += 4) {
        units[unit]! += input * second[from + unit]!;
        units[unit + 1]! += input * second[from + unit + 1]!;
        units[unit + 2]! += input * second[from + unit + 2]!;
        units[unit + 3]! += input * second[from + unit + 3]!;
      }
    }
    let win = laneOf(sums[0]!, 0) * ROW_STEP;
    let home = laneOf(sums[0]!, 1) * ROW_STEP;
    for (let unit = 0; unit < SECOND_WIDTH; unit++) {
      const input = units[unit]!;
      if (input <= 0) continue;
      win += input * last[unit * OUTPUTS]!;
      home += input * last[unit * OUTPUTS + 1]!;
    }
    this.win = logistic(win);
    this.home = logistic(home);
  }

  #updateSums(rows: Uint16Array): void {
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

/** A negative low half has borrowed from the high one, which the rounding gives back. */
function laneOf(pair: number, half: number): number {
  return half === 0 ? (pair << 16) >> 16 : (pair + 0x8000) >> 16;
}
