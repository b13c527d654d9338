import { bitIndex, countBits, lowestBit } from '../../../solver/bits.ts';

/*
 * The talon is the waste and the stock as one row in turning order, one bit for each card that is left. The "cut"
 * is the place in the row where the stock begins. Turning is not a move of the search: any card that turning can
 * bring up is playable, and taking it leaves the cut where it lay.
 */

/** For each byte, and each count of cards before it modulo 3: the cards that end a turn of three. */
const THIRDS = Uint8Array.from({ length: 3 * 256 }, (_, entry) => {
  let count = entry >> 8;
  let thirds = 0;
  for (let bit = 1; bit < 256; bit <<= 1) if (entry & bit && ++count % 3 === 0) thirds |= bit;
  return thirds;
});
const NEXT_PHASE = Uint16Array.from(
  { length: 3 * 256 },
  (_, entry) => (((entry >> 8) + countBits(entry & 255)) % 3) << 8,
);

function highestBit(bits: number): number {
  return bits === 0 ? 0 : 1 << bitIndex(bits);
}

/** The cards that come up when `stock` is turned from its start to its end. */
export function turnedUp(stock: number, draw: number): number {
  if (draw === 1) return stock;
  const low = stock & 255;
  const middle = NEXT_PHASE[low]! | ((stock >> 8) & 255);
  const high = NEXT_PHASE[middle]! | (stock >> 16);
  return THIRDS[low]! | (THIRDS[middle]! << 8) | (THIRDS[high]! << 16) | highestBit(stock);
}

export function wasteTop(talon: number, cut: number): number {
  return highestBit(talon & ((1 << cut) - 1));
}

/** The cards that can be played without turning the waste over. */
export function withinPass(talon: number, cut: number, draw: number): number {
  return wasteTop(talon, cut) | turnedUp(talon & (-1 << cut), draw);
}

/** The cut after one turn of a stock that is not empty. */
export function cutAfterTurn(talon: number, cut: number, draw: number): number {
  return bitIndex(lowestBit(turnedUp(talon & (-1 << cut), draw))) + 1;
}
