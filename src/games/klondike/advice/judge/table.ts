import type { KlondikeRules } from '../../rules.ts';
import { ROW } from './layout.ts';
import { OUTPUTS, SECOND_WIDTH, type Weights } from './network.ts';

/*
 * A table is base64 text. It holds the width, the two layers as little-endian floats, and then for each row a byte
 * that says whether it was ever met in training, followed by its weights if it was.
 */
const FLOAT_BYTES = 4;

export function parseTable(text: string): Weights {
  const characters = atob(text);
  const bytes = new Int8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  const view = new DataView(bytes.buffer);
  const width = bytes[0]!;
  let at = 1;
  const floats = (length: number): Float32Array =>
    Float32Array.from({ length }, () => view.getFloat32((at += FLOAT_BYTES) - FLOAT_BYTES, true));
  const second = floats((width + 1) * SECOND_WIDTH);
  const last = floats(SECOND_WIDTH * OUTPUTS);
  const rows = new Int8Array(ROW.count * width);
  for (let row = 0; row < ROW.count; row++) {
    if (bytes[at++] === 1) rows.set(bytes.subarray(at, (at += width)), row * width);
  }
  if (at !== bytes.length) throw new RangeError('The table of weights was made for other features');
  return { width, rows, second, last };
}

export function makeTable({ width, rows, second, last }: Weights): string {
  const floats = new DataView(new ArrayBuffer((second.length + last.length) * FLOAT_BYTES));
  [...second, ...last].forEach((weight, index) => floats.setFloat32(index * FLOAT_BYTES, weight, true));
  const bytes = [width, ...new Uint8Array(floats.buffer)];
  for (let row = 0; row < ROW.count; row++) {
    const weights = rows.subarray(row * width, (row + 1) * width);
    bytes.push(...(weights.some((weight) => weight !== 0) ? [1, ...weights] : [0]));
  }
  return btoa(bytes.map((byte) => String.fromCharCode(byte & 255)).join(''));
}

export type TableName = `draw-${KlondikeRules['draw']}-passes-${KlondikeRules['passes']}`;

/** One table serves with and without take-back, and under any scoring. */
export function tableNameOf({ draw, passes }: Pick<KlondikeRules, 'draw' | 'passes'>): TableName {
  return `draw-${draw}-passes-${passes}`;
}
