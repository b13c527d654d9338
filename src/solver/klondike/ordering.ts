import { countBits } from './bits.ts';
import type { Board } from './board.ts';

/** About as many turns as a pass is worth. */
const PASS_COST = 20;

function dealtCardsLeft(board: Board): number {
  let left = 0;
  for (let depths = board.depths; depths !== 0; depths >>= 3) left += depths & 7;
  return left;
}

/** Counts the moves that cannot be undone, so that states on one level are fit to compare. */
export function levelOf(board: Board): number {
  return 52 - dealtCardsLeft(board) - countBits(board.talon);
}

/**
 * Lower is better, and always under `PRIORITIES`. Progress in the columns beats progress in the talon; after that,
 * what counts is turning as little as possible where passes are scarce, and otherwise keeping cards to build on.
 */
export function priorityOf(board: Board): number {
  const { setup, talon, cut, passesLeft } = board;
  if (!setup.limitedPasses) return 2 * dealtCardsLeft(board) + board.cardsHome;
  const turned = countBits(talon & ((1 << cut) - 1)) + (setup.passesLeft - passesLeft) * PASS_COST;
  return dealtCardsLeft(board) + turned;
}
