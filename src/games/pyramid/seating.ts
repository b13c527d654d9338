import type { Pile } from '../../engine/pile.ts';
import {
  type Arrangement,
  CARD_HEIGHT,
  mirrored,
  RAIL_GAP,
  ROW_STEP,
  type Seat,
  type Seating,
} from '../../engine/seating.ts';
import { ROWS } from './position.ts';

/** How far each row lies below the one that it covers. From half a card on, no third row shows in the gaps. */
const UPRIGHT_STEP = 0.9;
const SIDEWAYS_STEP = 0.7;
const BELOW_PYRAMID = (ROWS - 1) * UPRIGHT_STEP + ROW_STEP + 0.2;

function arrangement(
  lanes: number,
  rowStep: number,
  seats: Partial<Record<Pile['kind'], Seat>>,
): Arrangement {
  return {
    lanes,
    seatOf(pile, isMirrored): Seat {
      if (pile.kind === 'spot')
        return { lane: (lanes - pile.row) / 2 + pile.number - 1, down: (pile.row - 1) * rowStep };
      const { lane, down } = seats[pile.kind]!;
      return { lane: mirrored(lane, lanes, isMirrored), down };
    },
  };
}

export const seating: Seating = {
  usualColumn: CARD_HEIGHT,
  upright: arrangement(ROWS, UPRIGHT_STEP, {
    stock: { lane: 1, down: BELOW_PYRAMID },
    hand: { lane: 2, down: BELOW_PYRAMID },
    waste: { lane: 3.3, down: BELOW_PYRAMID },
    discard: { lane: 5, down: BELOW_PYRAMID },
  }),
  sideways: arrangement(ROWS + 2 + 2 * RAIL_GAP, SIDEWAYS_STEP, {
    stock: { lane: 0, down: 0 },
    hand: { lane: 1, down: 0 },
    waste: { lane: 1, down: ROW_STEP - 0.1 },
    discard: { lane: ROWS + 1 + 2 * RAIL_GAP, down: 0 },
  }),
};
