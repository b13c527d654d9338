import { ROWS, rowOf, SPOTS } from '../position.ts';

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function countBits(bits: number): number {
  const twos = bits - ((bits >>> 1) & 0x5555_5555);
  const fours = (twos & 0x3333_3333) + ((twos >>> 2) & 0x3333_3333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f_0f0f, 0x0101_0101) >>> 24;
}

const ROW_BITS = Int32Array.from({ length: ROWS }, (_, row) => ((1 << row) - 1) << ((row * (row - 1)) / 2));

/** Takes and gives a set of spots, one bit for each. */
export function uncovered(pyramid: number): number {
  let covered = 0;
  for (let row = 1; row < ROWS; row++) covered |= ((pyramid | (pyramid >> 1)) >> row) & ROW_BITS[row]!;
  return pyramid & ~covered;
}

/** For each spot, the spots that must be cleared before it. */
export const CLEARED_BEFORE = new Int32Array(SPOTS);
for (let spot = SPOTS - ROWS - 1; spot >= 0; spot--) {
  const left = spot + rowOf(spot);
  CLEARED_BEFORE[spot] = (3 << left) | CLEARED_BEFORE[left]! | CLEARED_BEFORE[left + 1]!;
}
