import type { Pile } from './pile.ts';

/** Across, lengths are in lanes: a card and the gap after it. Down, they are in card widths. */
export interface Seat {
  readonly lane: number;
  readonly down: number;
}

export const CARD_HEIGHT = 1.4;
/** From one row of piles to the next, and the same where they are stacked at a side. */
export const ROW_STEP = CARD_HEIGHT + 0.26;
export const RAIL_STEP = CARD_HEIGHT + 0.085;
/** Sets the piles at a side apart from the columns. */
export const RAIL_GAP = 0.13;

export interface Arrangement {
  readonly lanes: number;
  /** `isMirrored` puts the stock, or what serves as one, on the other side. */
  seatOf(pile: Pile, isMirrored: boolean): Seat;
}

/** Where a game's piles lie. The table scales it to the screen. */
export interface Seating {
  readonly upright: Arrangement;
  /** For a phone held sideways, where the columns need the whole height. */
  readonly sideways: Arrangement;
  /** In card widths: room for all but the very longest columns, so that the cards seldom have to shrink in mid-game. */
  readonly usualColumn: number;
  /** Whether the stock and the waste can be listed on a strip, for a player who wants to see their order. */
  readonly hasStockStrip?: true;
}

/** The lane as far from the other end of the table. */
export function mirrored(lane: number, lanes: number, isMirrored: boolean): number {
  return isMirrored ? lanes - 1 - lane : lane;
}
