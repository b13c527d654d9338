import { ROWS, rowOf, SPOTS } from '../position.ts';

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
