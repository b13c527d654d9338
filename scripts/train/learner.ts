// The network of src/advice/network in floating point, with its gradients.
import { logistic } from '../../src/advice/log-odds.ts';
import {
  OUTPUTS,
  ROW_STEP,
  SECOND_WIDTH,
  type Shape,
  type Weights,
} from '../../src/advice/network/weights.ts';
import type { Random } from '../../src/cards/random.ts';

/** A board's patterns, and what the network should have said of it. */
export interface Example {
  readonly rows: Uint16Array;
  readonly head: number;
  readonly win: number;
  readonly progress: number;
}

export interface Manner {
  readonly rowRate: number;
  readonly layerRate: number;
  /** For each row, a number that its like share, or 0. What a family has in common is learnt from them all. */
  readonly families?: Uint16Array;
  /** From 0 to 1. The higher, the more a board that is nearly decided counts beside an open one. */
  readonly evenness?: number;
}

const FAMILY_SPEED = 4;
/** Keeps the weight of a board that is all but decided within bounds. */
const LEAST_DOUBT = 0.02;
/** Keeps a row's first steps from being its whole rate. */
const FIRST_ROW_HISTORY = 0.3;
const BATCH = 64;
const LARGEST = 127;
const MOST_ROWS = 512;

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

/** The later layers for one kind of board. */
interface Head {
  readonly second: Layer;
  readonly last: Layer;
  examples: number;
}

export class Learner {
  /** Scales every step. It is brought down to zero over a run. */
  pace = 1;
  readonly #manner: Manner;
  readonly #shape: Shape;
  readonly #width: number;
  readonly #rows: Float32Array;
  /** Rows are moved by Adagrad, so that a rare pattern learns as much from few examples as a common one from many. */
  readonly #rowHistory: Float64Array;
  readonly #second: Float32Array;
  readonly #last: Float32Array;
  readonly #heads: Head[];
  readonly #sums: Float64Array;
  readonly #sumErrors: Float64Array;
  readonly #families: Uint16Array;
  readonly #uses: Uint8Array;
  /** The rows of the example at hand, and how many times each counts. */
  readonly #starts = new Int32Array(MOST_ROWS);
  readonly #times = new Float64Array(MOST_ROWS);
  #count = 0;
  readonly #rates = new Float64Array(MOST_ROWS);
  readonly #units = new Float64Array(SECOND_WIDTH);
  readonly #unitErrors = new Float64Array(SECOND_WIDTH);

  constructor({ shape, width, rows, second, last }: Weights, manner: Manner) {
    const { families = new Uint16Array(shape.rows) } = manner;
    this.#manner = manner;
    const rowCount = shape.rows + 1 + Math.max(...families);
    this.#families = families;
    this.#uses = new Uint8Array(rowCount - shape.rows);
    this.#shape = shape;
    this.#width = width;
    this.#rows = Float32Array.from({ length: rowCount * width }, (_, at) => (rows[at] ?? 0) * ROW_STEP);
    this.#rowHistory = new Float64Array(rowCount).fill(FIRST_ROW_HISTORY);
    this.#second = second.slice();
    this.#last = last.slice();
    const layerOf = (all: Float32Array, head: number): Layer =>
      new Layer(all.subarray((head * all.length) / shape.heads, ((head + 1) * all.length) / shape.heads));
    this.#heads = Array.from({ length: shape.heads }, (_, head) => ({
      second: layerOf(this.#second, head),
      last: layerOf(this.#last, head),
      examples: 0,
    }));
    this.#sums = new Float64Array(width);
    this.#sumErrors = new Float64Array(width);
  }

  get weights(): Weights {
    const [width, own] = [this.#width, this.#shape.rows];
    const rows = new Int8Array(own * width);
    for (let row = 0; row < own; row++) {
      const shared = (own + this.#families[row]!) * width;
      for (let lane = 0, at = row * width; lane < width; lane++, at++) {
        const family = this.#rows[shared + lane]!;
        const weight = Math.max(-LARGEST, Math.min(LARGEST, (this.#rows[at]! + family) / ROW_STEP));
        this.#rows[at] = weight * ROW_STEP - family;
        rows[at] = Math.round(weight);
      }
    }
    return {
      shape: this.#shape,
      width: this.#width,
      rows,
      second: this.#second.slice(),
      last: this.#last.slice(),
    };
  }

  /** One step down the cross-entropy. Gives the squared error in the chance. */
  learn(example: Example): number {
    const width = this.#width;
    const sums = this.#sums;
    const units = this.#units;
    const head = this.#heads[example.head]!;
    const second = head.second.weights;
    const last = head.last.weights;
    this.#listRows(example.rows);
    this.#sumRows();
    for (let unit = 0; unit < SECOND_WIDTH; unit++) units[unit] = second[width * SECOND_WIDTH + unit]!;
    for (let lane = 0; lane < width; lane++) {
      const input = sums[lane]!;
      if (input <= 0) continue;
      for (let unit = 0; unit < SECOND_WIDTH; unit++)
        units[unit]! += input * second[lane * SECOND_WIDTH + unit]!;
    }
    let winOdds = sums[0]!;
    let progressOdds = sums[1]!;
    for (let unit = 0; unit < SECOND_WIDTH; unit++) {
      winOdds += Math.max(0, units[unit]!) * last[unit * OUTPUTS]!;
      progressOdds += Math.max(0, units[unit]!) * last[unit * OUTPUTS + 1]!;
    }
    const said = logistic(winOdds);
    const winError = said - example.win;
    const weight = (0.25 / (LEAST_DOUBT + said * (1 - said))) ** (this.#manner.evenness ?? 0);
    this.#passErrorsBack(head, winError * weight, logistic(progressOdds) - example.progress);
    this.#moveRows();
    if (++head.examples % BATCH === 0) {
      for (const layer of [head.second, head.last]) layer.step(this.#manner.layerRate * this.pace);
    }
    return winError ** 2;
  }

  #listRows(features: Uint16Array): void {
    const starts = this.#starts;
    const times = this.#times;
    const uses = this.#uses;
    let count = 0;
    for (let slot = 0; slot < features.length; slot++) {
      const row = features[slot]!;
      if (row === 0) continue;
      uses[this.#families[row]!]!++;
      starts[count] = row * this.#width;
      times[count++] = 1;
    }
    for (let family = 1; family < uses.length; family++) {
      if (uses[family] === 0) continue;
      starts[count] = (this.#shape.rows + family) * this.#width;
      times[count++] = uses[family]!;
      uses[family] = 0;
    }
    this.#count = count;
  }

  #sumRows(): void {
    const width = this.#width;
    const rows = this.#rows;
    const starts = this.#starts;
    const times = this.#times;
    const count = this.#count;
    for (let lane = 0; lane < width; lane += 4) {
      let first = 0;
      let second = 0;
      let third = 0;
      let fourth = 0;
      for (let slot = 0; slot < count; slot++) {
        const at = starts[slot]! + lane;
        const weight = times[slot]!;
        first += weight * rows[at]!;
        second += weight * rows[at + 1]!;
        third += weight * rows[at + 2]!;
        fourth += weight * rows[at + 3]!;
      }
      this.#sums[lane] = first;
      this.#sums[lane + 1] = second;
      this.#sums[lane + 2] = third;
      this.#sums[lane + 3] = fourth;
    }
  }

  #passErrorsBack({ second, last }: Head, winError: number, progressError: number): void {
    const width = this.#width;
    const unitErrors = this.#unitErrors;
    const { weights, gradient } = second;
    for (let unit = 0; unit < SECOND_WIDTH; unit++) {
      const input = Math.max(0, this.#units[unit]!);
      const at = unit * OUTPUTS;
      last.gradient[at]! += winError * input;
      last.gradient[at + 1]! += progressError * input;
      unitErrors[unit] = input > 0 ? winError * last.weights[at]! + progressError * last.weights[at + 1]! : 0;
      gradient[width * SECOND_WIDTH + unit]! += unitErrors[unit]!;
    }
    for (let lane = 0; lane < width; lane++) {
      const input = this.#sums[lane]!;
      let error = lane === 0 ? winError : lane === 1 ? progressError : 0;
      for (let unit = 0; unit < SECOND_WIDTH && input > 0; unit++) {
        error += unitErrors[unit]! * weights[lane * SECOND_WIDTH + unit]!;
        gradient[lane * SECOND_WIDTH + unit]! += unitErrors[unit]! * input;
      }
      this.#sumErrors[lane] = error;
    }
  }

  #moveRows(): void {
    const starts = this.#starts;
    const count = this.#count;
    const width = this.#width;
    const rows = this.#rows;
    const errors = this.#sumErrors;
    const rates = this.#rates;
    let size = 0;
    for (let lane = 0; lane < width; lane++) size += errors[lane]! ** 2 / width;
    for (let slot = 0; slot < count; slot++) {
      const row = (starts[slot]! / width) | 0;
      const times = this.#times[slot]!;
      const history = (this.#rowHistory[row]! += size * times * times);
      const speed = row < this.#shape.rows ? 1 : FAMILY_SPEED * times;
      rates[slot] = (this.#manner.rowRate * this.pace * speed) / Math.sqrt(history);
    }
    for (let lane = 0; lane < width; lane += 4) {
      const first = errors[lane]!;
      const second = errors[lane + 1]!;
      const third = errors[lane + 2]!;
      const fourth = errors[lane + 3]!;
      for (let slot = 0; slot < count; slot++) {
        const at = starts[slot]! + lane;
        const rate = rates[slot]!;
        rows[at]! -= rate * first;
        rows[at + 1]! -= rate * second;
        rows[at + 2]! -= rate * third;
        rows[at + 3]! -= rate * fourth;
      }
    }
  }
}

/** Only the rows from `first` to `end`, some of which every board has, start away from zero. One that is never met then stays empty. */
export function freshWeights(
  shape: Shape,
  width: number,
  [first, end]: readonly [number, number],
  random: Random,
): Weights {
  const spread = (size: number): number => (random.below(2001) / 1000 - 1) * size;
  const rows = new Int8Array(shape.rows * width);
  rows.set(
    Int8Array.from({ length: (end - first) * width }, () => 8 + spread(16)),
    first * width,
  );
  // The heads start alike, so that they agree on what the sums are for.
  const forEachHead = (length: number, size: number): Float32Array => {
    const one = Array.from({ length }, () => spread(size));
    return Float32Array.from({ length: length * shape.heads }, (_, at) => one[at % length]!);
  };
  const second = forEachHead((width + 1) * SECOND_WIDTH, Math.sqrt(6 / width));
  return { shape, width, rows, second, last: forEachHead(SECOND_WIDTH * OUTPUTS, 0.4) };
}
