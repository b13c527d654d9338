import { SUITS } from '../../cards/card.ts';
import type { Pile } from '../../engine/pile.ts';
import { mirrored, RAIL_GAP, RAIL_STEP, ROW_STEP, type Seat, type Seating } from '../../engine/seating.ts';
import { COLUMN_COUNT } from './position.ts';

/** A group's piles close up, so that a gap tells the cells from the foundations. */
const GROUP_STEP = 0.965;

/** The cells are one group and the foundations the other. */
function groupSeat(pile: Pile, isMirrored: boolean): { isFar: boolean; place: number } {
  const place =
    pile.kind === 'cell' ? pile.number - 1 : pile.kind === 'foundation' ? SUITS.indexOf(pile.suit) : 0;
  return { isFar: (pile.kind === 'cell') === isMirrored, place };
}

export const seating: Seating = {
  usualColumn: { faceDown: 0, faceUp: 13 },
  upright: {
    lanes: COLUMN_COUNT,
    seatOf(pile, isMirrored): Seat {
      if (pile.kind === 'column') return { lane: pile.number - 1, down: ROW_STEP };
      const { isFar, place } = groupSeat(pile, isMirrored);
      // Cells count from the edge on either side, so that those a game lacks widen the gap.
      const fromEdge = isFar && pile.kind !== 'cell' ? SUITS.length - 1 - place : place;
      return { lane: mirrored(fromEdge * GROUP_STEP, COLUMN_COUNT, isFar), down: 0 };
    },
  },
  sideways: {
    lanes: COLUMN_COUNT + 2 + 2 * RAIL_GAP,
    seatOf(pile, isMirrored): Seat {
      if (pile.kind === 'column') return { lane: pile.number + RAIL_GAP, down: 0 };
      const { isFar, place } = groupSeat(pile, isMirrored);
      return { lane: isFar ? COLUMN_COUNT + 1 + 2 * RAIL_GAP : 0, down: place * RAIL_STEP };
    },
  },
};
