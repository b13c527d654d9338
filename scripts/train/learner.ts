// The network of src/games/klondike/advice/judge in floating point, with its gradients.
import { logistic } from '../../src/advice/log-odds.ts';
import { ROW, SLOT } from '../../src/games/klondike/advice/judge/layout.ts';
import {
  OUTPUTS,
  ROW_STEP,
  SECOND_WIDTH,
  type Weights,
} from '../../src/games/klondike/advice/judge/network.ts';
import type { Random } from '../../src/cards/random.ts';

const ROW_RATE = 0.04;
const LAYER_RATE = 0.001;
/** Keeps a row's first steps from being its whole rate. */
const FIRST_ROW_HISTORY = 0.3;
const BATCH = 64;
const LARGEST = 127;

/** Weights that every example touches, moved by Adam. */
class Layer {
  readonly weights: Float32Array;
  readonly gradient: Float32Array;
  readonly #mean: Float32Array;
  readonly #square: Float32Array;

  constructor(weights: Float32Array) {
    this.weights = weights;
    this.gradient = new Float32Array(weights.length);
    this.#mean = new Float32Array(weights.length);
    this.#square = new Float32Array(weights.length).fill(1);
  }

  step(rate: number): void {
    const { weights, gradient } = this;
    for (let at = 0; at < weights.length; at++) {
      this.#mean[at] = 0.9 * this.#mean[at]! + 0.1 * gradient[at]!;
      this.#square[at] = 0.999 * this.#square[at]! + 0.001 * gradient[at]! ** 2;
      weights[at]! -= (rate * this.#mean[at]!) / (Math.sqrt(this.#square[at]!) + 1e-3);
    }
    gradient.fill(0);
  }
}

export class Learner {
  /** Scales every step. It is brought down to zero over a run. */
  pace = 1;
  readonly #width: number;
  readonly #rows: Float32Array;
  /** Rows are moved by Adagrad, so that a rare pattern learns as much from few examples as a common one from many. */
  readonly #rowHistory = new Float64Array(ROW.count).fill(FIRST_ROW_HISTORY);
  readonly #second: Layer;
  readonly #last: Layer;
  readonly #sums: Float64Array;
  readonly #sumErrors: Float64Array;
  readonly #units = new Float64Array(SECOND_WIDTH);
  readonly #unitErrors = new Float64Array(SECOND_WIDTH);
  #examples = 0;

  constructor({ width, rows, second, last }: Weights) {
    this.#width = width;
    this.#rows = Float32Array.from(rows, (weight) => weight * ROW_STEP);
    this.#second = new Layer(second.slice());
    this.#last = new Layer(last.slice());
    this.#sums = new Float64Array(width);
    this.#sumErrors = new Float64Array(width);
  }

  get weights(): Weights {
    const rows = new Int8Array(this.#rows.length);
    for (let at = 0; at < rows.length; at++) {
      const weight = Math.max(-LARGEST, Math.min(LARGEST, this.#rows[at]! / ROW_STEP));
      this.#rows[at] = weight * ROW_STEP;
      rows[at] = Math.round(weight);
    }
    return {
      width: this.#width,
      rows,
      second: this.#second.weights.slice(),
      last: this.#last.weights.slice(),
    };
  }

  /** One step down the cross-entropy, for the feature rows at `from`. Gives the squared error in the chance. */
  learn(features: Uint16Array, from: number, win: number, home: number): number {
    const width = this.#width;
    const sums = this.#sums;
    const units = this.#units;
    const second = this.#second.weights;
    const last = this.#last.weights;
    this.#sumRows(features, from);
    for (let unit = 0; unit < SECOND_WIDTH; unit++) units[unit] = second[width * SECOND_WIDTH + unit]!;
    for (let lane = 0; lane < width; lane++) {
      const input = sums[lane]!;
      if (input <= 0) continue;
      for (let unit = 0; unit < SECOND_WIDTH; unit++)
        units[unit]! += input * second[lane * SECOND_WIDTH + unit]!;
    }
    let winOdds = sums[0]!;
    let homeOdds = sums[1]!;
    for (let unit = 0; unit < SECOND_WIDTH; unit++) {
      winOdds += Math.max(0, units[unit]!) * last[unit * OUTPUTS]!;
      homeOdds += Math.max(0, units[unit]!) * last[unit * OUTPUTS + 1]!;
    }
    const winError = logistic(winOdds) - win;
    this.#passErrorsBack(winError, logistic(homeOdds) - home);
    this.#moveRows(features, from);
    if (++this.#examples % BATCH === 0) {
      for (const layer of [this.#second, this.#last]) layer.step(LAYER_RATE * this.pace);
    }
    return winError ** 2;
  }

  #sumRows(features: Uint16Array, from: number): void {
    const width = this.#width;
    const rows = this.#rows;
    for (let lane = 0; lane < width; lane += 4) {
      let [first, second, third, fourth] = [0, 0, 0, 0];
      for (let slot = 0; slot < SLOT.count; slot++) {
        const at = features[from + slot]! * width + lane;
        first += rows[at]!;
        second += rows[at + 1]!;
        third += rows[at + 2]!;
        fourth += rows[at + 3]!;
      }
      this.#sums[lane] = first;
      this.#sums[lane + 1] = second;
      this.#sums[lane + 2] = third;
      this.#sums[lane + 3] = fourth;
    }
  }

  #passErrorsBack(winError: number, homeError: number): void {
    const width = this.#width;
    const unitErrors = this.#unitErrors;
    const last = this.#last;
    const { weights, gradient } = this.#second;
    for (let unit = 0; unit < SECOND_WIDTH; unit++) {
      const input = Math.max(0, this.#units[unit]!);
      const at = unit * OUTPUTS;
      last.gradient[at]! += winError * input;
      last.gradient[at + 1]! += homeError * input;
      unitErrors[unit] = input > 0 ? winError * last.weights[at]! + homeError * last.weights[at + 1]! : 0;
      gradient[width * SECOND_WIDTH + unit]! += unitErrors[unit]!;
    }
    for (let lane = 0; lane < width; lane++) {
      const input = this.#sums[lane]!;
      let error = lane === 0 ? winError : lane === 1 ? homeError : 0;
      for (let unit = 0; unit < SECOND_WIDTH && input > 0; unit++) {
        error += unitErrors[unit]! * weights[lane * SECOND_WIDTH + unit]!;
        gradient[lane * SECOND_WIDTH + unit]! += unitErrors[unit]! * input;
      }
      this.#sumErrors[lane] = error;
    }
  }

  #moveRows(features: Uint16Array, from: number): void {
    const width = this.#width;
    const rows = this.#rows;
    const errors = this.#sumErrors;
    let size = 0;
    for (let lane = 0; lane < width; lane++) size += errors[lane]! ** 2 / width;
    for (let slot = 0; slot < SLOT.count; slot++) {
      const row = features[from + slot]!;
      if (row === 0) continue;
      const rate = (ROW_RATE * this.pace) / Math.sqrt((this.#rowHistory[row]! += size));
      for (let lane = 0, at = row * width; lane < width; lane += 4, at += 4) {
        rows[at]! -= rate * errors[lane]!;
        rows[at + 1]! -= rate * errors[lane + 1]!;
        rows[at + 2]! -= rate * errors[lane + 2]!;
        rows[at + 3]! -= rate * errors[lane + 3]!;
      }
    }
  }
}

/** Only the rows that every board has start away from zero, so that a row that is never met stays empty. */
export function freshWeights(width: number, random: Random): Weights {
  const spread = (size: number): number => (random.below(2001) / 1000 - 1) * size;
  const rows = new Int8Array(ROW.count * width);
  rows.set(
    Int8Array.from({ length: (ROW.open - ROW.height) * width }, () => 8 + spread(16)),
    ROW.height * width,
  );
  return {
    width,
    rows,
    second: Float32Array.from({ length: (width + 1) * SECOND_WIDTH }, () => spread(Math.sqrt(6 / width))),
    last: Float32Array.from({ length: SECOND_WIDTH * OUTPUTS }, () => spread(0.4)),
  };
}
