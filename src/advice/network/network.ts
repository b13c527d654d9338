import { logistic } from '../log-odds.ts';
import { RowSums } from './row-sums.ts';
import { OUTPUTS, ROW_STEP, SECOND_WIDTH, type Weights } from './weights.ts';

/** Estimates the chance of a win, and how far the game will get, as a share of the whole way. */
export class Network {
  winOdds = 0.5;
  progressOdds = 0.5;
  readonly #weights: Weights;
  readonly #sums: RowSums;
  /** The lanes whose sums are above zero, each followed by its sum. */
  readonly #active: Int32Array;

  constructor(weights: Weights) {
    this.#weights = weights;
    this.#sums = new RowSums(weights);
    this.#active = new Int32Array(2 * weights.width + 2);
  }

  get win(): number {
    return logistic(this.winOdds);
  }

  get progress(): number {
    return logistic(this.progressOdds);
  }

  bundle(rows: Int32Array, count: number): number {
    return this.#sums.bundle(rows, count);
  }

  evaluate(rows: Int32Array, head = 0): void {
    this.#sums.update(rows);
    const { lanes } = this.#sums;
    const active = this.#active;
    let end = 0;
    for (let lane = 0; lane < lanes.length; lane++) {
      // Which lanes are active is too irregular for a branch to be guessed.
      active[end] = lane;
      active[end + 1] = lanes[lane]!;
      end += ((0 - lanes[lane]!) >>> 31) << 1;
    }
    this.winOdds = lanes[0]! * ROW_STEP;
    this.progressOdds = lanes[1]! * ROW_STEP;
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
}
