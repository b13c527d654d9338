// The steps that a board allows.
import { lowestBitIndex } from '../../solver/bits.ts';
import type { Board } from './board.ts';
import { DRAW_STEP, HOME, type Step, STOCK, stepOf } from './steps.ts';
import { CARDS, NONE, RANK_OF } from './tables.ts';

/** More than any position has. */
export const MOST_STEPS = 128;

/** Whether a card that can go home may do so at once, with no other move tried. */
export type SafetyRule = (board: Board, card: number) => boolean;

/** A step home that is safe, or -1. */
export function safeStep(board: Board, isSafe: SafetyRule | undefined): Step {
  if (isSafe === undefined) return -1;
  for (let piles = board.open; piles !== 0; piles &= piles - 1) {
    const card = board.tops[lowestBitIndex(piles)]!;
    if (canGoHome(board, card) && isSafe(board, card)) return stepOf(card, HOME);
  }
  return -1;
}

/**
 * Fills `steps` and gives their number. Where the columns are alike, only the first empty one is tried, and no
 * card goes there from the foot of another.
 */
export function listSteps(board: Board, steps: Int32Array): number {
  let count = 0;
  for (let piles = board.open; piles !== 0; piles &= piles - 1) {
    const card = board.tops[lowestBitIndex(piles)]!;
    if (canGoHome(board, card)) steps[count++] = stepOf(card, HOME);
  }
  const canDraw = board.stockSize > 0 && (count === 0 || board.tables.homeKind === 'waste');
  if (board.tables.builds) count = listBuilding(board, steps, count);
  if (canDraw) steps[count++] = DRAW_STEP;
  return count;
}

/**
 * The same with every card known. A turn onto the waste is then no step of its own: each card goes at the first
 * turn that allows it, since going later leaves the same table with less of the stock.
 */
export function listKnownSteps(board: Board, steps: Int32Array): number {
  const { tables, stock, stockSize, wasteTop } = board;
  if (tables.homeKind !== 'waste') return listSteps(board, steps);
  let count = 0;
  for (let piles = board.open; piles !== 0; piles &= piles - 1) {
    const card = board.tops[lowestBitIndex(piles)]!;
    let turns = 0;
    let top = wasteTop;
    while (turns < stockSize && tables.allows[top * CARDS + card] === 0) top = stock[stockSize - ++turns]!;
    if (tables.allows[top * CARDS + card] === 1) steps[count++] = stepOf(card, HOME, turns);
  }
  return count;
}

function canGoHome(board: Board, card: number): boolean {
  const { homeKind, allows } = board.tables;
  if (homeKind === 'waste') return allows[board.wasteTop * CARDS + card] === 1;
  if (homeKind === 'foundations') return RANK_OF[card] === 0 || board.pileOf[card - 1] === HOME;
  const { tops } = board;
  for (let pile = 0; pile < tops.length; pile++) if (allows[tops[pile]! * CARDS + card] === 1) return true;
  return false;
}

function listBuilding(board: Board, steps: Int32Array, listed: number): number {
  const { tables, pileOf, placeOf, areColumnsAlike } = board;
  let count = listed;
  let hasTriedEmpty = false;
  for (let to = 0; to < tables.piles; to++) {
    const host = board.tops[to]!;
    if (tables.guests[host]!.length === 0 || (host === NONE && hasTriedEmpty)) continue;
    const lowestPlace = host === NONE && areColumnsAlike ? 1 : 0;
    hasTriedEmpty ||= lowestPlace === 1;
    if (tables.carries) {
      for (const card of tables.guests[host]!) {
        const from = pileOf[card]!;
        if (from < STOCK && from !== to && placeOf[card]! >= Math.max(lowestPlace, board.faceDown[from]!))
          steps[count++] = stepOf(card, to);
      }
    } else {
      for (let piles = board.open & ~(1 << to); piles !== 0; piles &= piles - 1) {
        const card = board.tops[lowestBitIndex(piles)]!;
        if (tables.fits[host * CARDS + card] === 1 && placeOf[card]! >= lowestPlace)
          steps[count++] = stepOf(card, to);
      }
    }
  }
  return count;
}
