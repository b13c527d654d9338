/** A row's weights are whole multiples of this, from -127 to 127. */
export const ROW_STEP = 1 / 128;
export const OUTPUTS = 2;
export const SECOND_WIDTH = 16;

/** What a game's features ask of a network. */
export interface Shape {
  /** Each pattern names a row of weights. Row 0 is all zeros, for a slot with nothing to say. */
  readonly rows: number;
  /** How many patterns describe a board. */
  readonly slots: number;
  /** Kinds of board that share the rows, and have later layers of their own. */
  readonly heads: number;
}

/** Where each block of rows or slots starts when they are laid end to end, and their total as `count`. */
export function starts<Name extends string>(sizes: Record<Name, number>): Record<Name | 'count', number> {
  let count = 0;
  const entries = Object.entries<number>(sizes).map(([name, size]) => [name, (count += size) - size]);
  return Object.fromEntries([...entries, ['count', count]]) as Record<Name | 'count', number>;
}

/**
 * The rows of a board's features are summed. The first two sums go straight to the outputs; all of them go there
 * through two rectified layers as well.
 */
export interface Weights {
  readonly shape: Shape;
  readonly width: number;
  readonly rows: Int8Array;
  /** For each head, for each sum and then for a constant 1: its weights into the second layer. */
  readonly second: Float32Array;
  /** For each head, for each unit of the second layer: its weights into the outputs. */
  readonly last: Float32Array;
}

/*
 * A table is base64 text. It holds the width, the two layers as little-endian floats, and then for each row a byte
 * that says whether it was ever met in training, followed by its weights if it was.
 */
const FLOAT_BYTES = 4;

export function parseTable(text: string, shape: Shape): Weights {
  const characters = atob(text);
  const bytes = new Int8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  const view = new DataView(bytes.buffer);
  const width = bytes[0]!;
  let at = 1;
  const floats = (length: number): Float32Array =>
    Float32Array.from({ length }, () => view.getFloat32((at += FLOAT_BYTES) - FLOAT_BYTES, true));
  const second = floats(shape.heads * (width + 1) * SECOND_WIDTH);
  const last = floats(shape.heads * SECOND_WIDTH * OUTPUTS);
  const rows = new Int8Array(shape.rows * width);
  for (let row = 0; row < shape.rows; row++) {
    if (bytes[at++] === 1) rows.set(bytes.subarray(at, (at += width)), row * width);
  }
  if (at !== bytes.length) throw new RangeError('The table of weights was made for other features');
  return { shape, width, rows, second, last };
}

export function makeTable({ shape, width, rows, second, last }: Weights): string {
  const floats = new DataView(new ArrayBuffer((second.length + last.length) * FLOAT_BYTES));
  [...second, ...last].forEach((weight, index) => floats.setFloat32(index * FLOAT_BYTES, weight, true));
  const bytes = [width, ...new Uint8Array(floats.buffer)];
  for (let row = 0; row < shape.rows; row++) {
    const weights = rows.subarray(row * width, (row + 1) * width);
    bytes.push(...(weights.some((weight) => weight !== 0) ? [1, ...weights] : [0]));
  }
  return btoa(bytes.map((byte) => String.fromCharCode(byte & 255)).join(''));
}
