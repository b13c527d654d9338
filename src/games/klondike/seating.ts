import { SUITS } from '../../cards/card.ts';
import { mirrored, RAIL_GAP, RAIL_STEP, ROW_STEP, type Seat, type Seating } from '../../engine/seating.ts';
import { COLUMN_COUNT } from './position.ts';

const SIDEWAYS_LANES = COLUMN_COUNT + 2 + 2 * RAIL_GAP;
/** In lanes, for each further card of a fanned waste. */
const FAN_STEP = 0.48;

export const seating: Seating = {
  usualColumn: { faceDown: 3, faceUp: 11 },
  hasStockStrip: true,
  upright: {
    lanes: COLUMN_COUNT,
    seatOf(pile, isMirrored): Seat {
      if (pile.kind === 'column') return { lane: pile.number - 1, down: ROW_STEP };
      if (pile.kind === 'foundation')
        return { lane: (isMirrored ? 0 : 3) + SUITS.indexOf(pile.suit), down: 0 };
      if (pile.kind !== 'waste') return { lane: mirrored(0, COLUMN_COUNT, isMirrored), down: 0 };
      // The waste fans to the right on either side, since that is what shows the indexes.
      return { lane: isMirrored ? 5 - (pile.fanned - 1) * FAN_STEP : 1, down: 0 };
    },
  },
  sideways: {
    lanes: SIDEWAYS_LANES,
    seatOf(pile, isMirrored): Seat {
      if (pile.kind === 'column') return { lane: pile.number + RAIL_GAP, down: 0 };
      const lane = mirrored(pile.kind === 'foundation' ? SIDEWAYS_LANES - 1 : 0, SIDEWAYS_LANES, isMirrored);
      if (pile.kind === 'foundation') return { lane, down: SUITS.indexOf(pile.suit) * RAIL_STEP };
      return { lane, down: pile.kind === 'waste' ? ROW_STEP : 0 };
    },
  },
};
