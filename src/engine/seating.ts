import type { Pile } from './pile.ts';

/** Across, lengths are in lanes: a card and the gap after it. Down, they are in card heights. */
export interface Seat {
  readonly lane: number;
  readonly down: number;
  /** How far to each side a tap still counts, for a small pile that is tapped often. */
  readonly reach?: number;
}

/** From one row of piles to the next, and the same where they are stacked at a side. */
export const ROW_STEP = 1.16;
export const RAIL_STEP = 1.06;
/** Sets the piles at a side apart from the columns. */
export const RAIL_GAP = 0.13;

export interface Arrangement {
  readonly lanes: number;
  /** How many times as far down the seats may lie, on a screen that has the height for it. */
  readonly mostSpread?: number;
  /** `isMirrored` puts the stock, or what serves as one, on the other side. */
  seatOf(pile: Pile, isMirrored: boolean): Seat;
}

/** Where a game's piles lie. The table scales it to the screen. */
export interface Seating {
  readonly upright: Arrangement;
  /** For a low screen, where the columns or the figure need the whole height. */
  readonly sideways: Arrangement;
  /** All but the very longest columns fit in the room for this one, so the cards seldom shrink in mid-game. */
  readonly usualColumn?: { readonly faceDown: number; readonly faceUp: number };
  /** Whether the table is wide and never grows. It then lies towards the middle of the height, with panels under it. */
  readonly isLow?: true;
  /** Whether the stock and the waste can be listed on a strip, for a player who wants to see their order. */
  readonly hasStockStrip?: true;
}

/** The lane as far from the other end of the table. */
export function mirrored(lane: number, lanes: number, isMirrored: boolean): number {
  return isMirrored ? lanes - 1 - lane : lane;
}
