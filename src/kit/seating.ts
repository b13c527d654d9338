// Where the piles of any patience lie.
import { SUITS } from '../cards/card.ts';
import type { Pile } from '../engine/pile.ts';
import { mirrored, RAIL_GAP, RAIL_STEP, ROW_STEP, type Seat, type Seating } from '../engine/seating.ts';
import { type Patience, pileCount, type Spot } from './patience.ts';

/** How far each row of a figure lies below the one that it covers. */
const ROW_OVERLAP = 0.5;
/** Any further, and it would be hard to see which cards are covered. */
const MOST_SPREAD = 1.5;
/** From the middle of the table to the stock on one side and the waste on the other. */
const FROM_MIDDLE = 0.7;
/** A figure's cards are narrow, so its stock and waste stand apart and take taps beside them too. */
const [FIGURE_FROM_MIDDLE, FIGURE_REACH] = [1, 0.45];

export function seatingOf(patience: Patience, usualColumn: Seating['usualColumn']): Seating {
  const seating = patience.figure ? figureSeating(patience.figure) : columnSeating(pileCount(patience));
  return { ...seating, usualColumn, ...(patience.home.kind === 'waste' && { isLow: true }) };
}

function middleLane({ kind }: Pile, lanes: number, isMirrored: boolean, apart = FROM_MIDDLE): number {
  return mirrored((lanes - 1) / 2 + (kind === 'stock' ? -apart : apart), lanes, isMirrored);
}

function figureSeating(figure: readonly Spot[]): Seating {
  const lanes = Math.max(...figure.map(({ lane }) => lane)) + 1;
  const below = (figure.at(-1)!.row - 1) * ROW_OVERLAP + ROW_STEP;
  const seatOf = (pile: Pile, isMirrored: boolean): Seat =>
    pile.kind === 'spot'
      ? { lane: pile.lane, down: (pile.row - 1) * ROW_OVERLAP }
      : { lane: middleLane(pile, lanes, isMirrored, FIGURE_FROM_MIDDLE), down: below, reach: FIGURE_REACH };
  const arrangement = { lanes, seatOf, mostSpread: MOST_SPREAD };
  return { upright: arrangement, sideways: arrangement };
}

function columnSeating(columns: number): Seating {
  const sidewaysLanes = columns + 2 + 2 * RAIL_GAP;
  return {
    upright: {
      lanes: columns,
      seatOf(pile, isMirrored): Seat {
        if (pile.kind === 'column') return { lane: pile.number - 1, down: ROW_STEP };
        if (pile.kind !== 'foundation') return { lane: middleLane(pile, columns, isMirrored), down: 0 };
        return { lane: (columns - SUITS.length) / 2 + SUITS.indexOf(pile.suit), down: 0 };
      },
    },
    sideways: {
      lanes: sidewaysLanes,
      seatOf(pile, isMirrored): Seat {
        if (pile.kind === 'column') return { lane: pile.number + RAIL_GAP, down: 0 };
        const isNear = pile.kind === 'stock' || pile.kind === 'waste';
        const lane = mirrored(isNear ? 0 : sidewaysLanes - 1, sidewaysLanes, isMirrored);
        if (pile.kind === 'foundation') return { lane, down: SUITS.indexOf(pile.suit) * RAIL_STEP };
        return { lane, down: pile.kind === 'waste' ? ROW_STEP : 0 };
      },
    },
  };
}
