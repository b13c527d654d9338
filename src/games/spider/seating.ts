import { mirrored, RAIL_GAP, ROW_STEP, type Seat, type Seating } from '../../engine/seating.ts';
import { COLUMN_COUNT } from './position.ts';

const SIDEWAYS_LANES = COLUMN_COUNT + 1 + RAIL_GAP;
/** The lanes that eight finished sets reach past the first. */
const FINISHED_SPREAD = 3;

export const seating: Seating = {
  usualColumn: { faceDown: 4, faceUp: 15 },
  upright: {
    lanes: COLUMN_COUNT,
    seatOf(pile, isMirrored): Seat {
      if (pile.kind === 'column') return { lane: pile.number - 1, down: ROW_STEP };
      if (pile.kind === 'stock') return { lane: mirrored(0, COLUMN_COUNT, isMirrored), down: 0 };
      return { lane: isMirrored ? 0 : COLUMN_COUNT - 1 - FINISHED_SPREAD, down: 0 };
    },
  },
  sideways: {
    lanes: SIDEWAYS_LANES,
    seatOf(pile, isMirrored): Seat {
      if (pile.kind === 'column') return { lane: pile.number - (isMirrored ? 1 : -RAIL_GAP), down: 0 };
      return { lane: mirrored(0, SIDEWAYS_LANES, isMirrored), down: pile.kind === 'stock' ? 0 : ROW_STEP };
    },
  },
};
