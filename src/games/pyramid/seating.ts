import type { Pile } from '../../engine/pile.ts';
import { type Arrangement, mirrored, ROW_STEP, type Seat, type Seating } from '../../engine/seating.ts';
import { ROWS } from './position.ts';

/** How far each row lies below the one that it covers. From half a card on, no third row shows in the gaps. */
const ROW_OVERLAP = 0.5;
/** Any further, and it would be hard to see which cards are covered. */
const MOST_SPREAD = 1.6;
const BELOW_PYRAMID = (ROWS - 1) * ROW_OVERLAP + ROW_STEP;
/** Sideways, the other piles lie two by two beside the pyramid's top. */
const BESIDE_PYRAMID = 1.15;

function seatsIn(lanes: number, seats: Partial<Record<Pile['kind'], Seat>>): Arrangement {
  return {
    lanes,
    seatOf(pile, isMirrored): Seat {
      if (pile.kind === 'spot') {
        const lane = (isMirrored ? 0 : lanes - ROWS) + pile.lane;
        return { lane, down: (pile.row - 1) * ROW_OVERLAP };
      }
      const { lane, down } = seats[pile.kind]!;
      return { lane: mirrored(lane, lanes, isMirrored), down };
    },
  };
}

export const seating: Seating = {
  upright: {
    ...seatsIn(ROWS, {
      stock: { lane: 0.7, down: BELOW_PYRAMID },
      hand: { lane: 1.7, down: BELOW_PYRAMID },
      waste: { lane: 3, down: BELOW_PYRAMID },
      discard: { lane: 5.3, down: BELOW_PYRAMID },
    }),
    mostSpread: MOST_SPREAD,
  },
  sideways: seatsIn(ROWS + BESIDE_PYRAMID, {
    stock: { lane: 0, down: 0 },
    hand: { lane: 1, down: 0 },
    waste: { lane: 1, down: ROW_STEP },
    discard: { lane: 0, down: ROW_STEP },
  }),
};
