import type { Suit } from '../../cards/card.ts';
import type { Panel } from './panel.ts';
import { pip } from './pips.ts';
import { CARD_WIDTH } from './sheet.ts';

/** Rows from -1 at the top to 1 at the bottom: those with a pip on each side, and those with one in the middle. */
interface Arrangement {
  sides: readonly number[];
  middle: readonly number[];
  size: number;
}

const FOUR_ROWS = [-1, -1 / 3, 1 / 3, 1];

const ARRANGEMENTS: Readonly<Record<number, Arrangement>> = {
  2: { sides: [], middle: [-0.85, 0.85], size: 300 },
  3: { sides: [], middle: [-1, 0, 1], size: 255 },
  4: { sides: [-0.85, 0.85], middle: [], size: 240 },
  5: { sides: [-0.95, 0.95], middle: [0], size: 240 },
  6: { sides: [-1, 0, 1], middle: [], size: 220 },
  7: { sides: [-1, 0, 1], middle: [-0.5], size: 205 },
  8: { sides: [-1, 0, 1], middle: [-0.5, 0.5], size: 205 },
  9: { sides: FOUR_ROWS, middle: [0], size: 188 },
  10: { sides: FOUR_ROWS, middle: [-2 / 3, 2 / 3], size: 188 },
};

const PADDING = 65;
const SIDE_OFFSET = 195;

/** The traditional arrangement for a rank from 2 to 10, with the lower half upside down. */
export function countedPips(rank: number, suit: Suit, panel: Panel): string {
  const arrangement = ARRANGEMENTS[rank];
  if (arrangement === undefined) throw new RangeError(`Rank ${rank} has no counted pips`);
  const { sides, middle, size } = arrangement;
  const place = (offset: number, row: number): string => {
    const y = Math.round(panel.y + (panel.height + row * (panel.height - 2 * PADDING - size)) / 2);
    return pip(suit, CARD_WIDTH / 2 + offset, y, size, row > 0);
  };
  return [
    ...sides.map((row) => place(-SIDE_OFFSET, row) + place(SIDE_OFFSET, row)),
    ...middle.map((row) => place(0, row)),
  ].join('');
}
