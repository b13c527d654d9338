import { type Card, rankOf, suitOf, SUITS } from '../../../cards/card.ts';

/** A card that the player has not seen. It has no rank, so it joins nothing. */
export const UNSEEN = 0;
export const FACE_DOWN = 64;

/** The next higher card of a suit has the next higher code. */
export function cardCode(card: Card): number {
  return SUITS.indexOf(suitOf(card)) * 16 + rankOf(card);
}

export function rankIn(card: number): number {
  return card & 15;
}

/** Move codes stay below this, so that a state's number and a move fit in one number. */
export const MOVE_CODES = 4096;
export const DEAL = 0;

/** Takes `count` cards from one column to another. */
export function shiftCode(from: number, to: number, count: number): number {
  return (count << 8) | (from << 4) | to;
}

export function sourceIn(move: number): number {
  return (move >> 4) & 15;
}

export function targetIn(move: number): number {
  return move & 15;
}

export function countIn(move: number): number {
  return move >> 8;
}
