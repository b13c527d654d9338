import { countBits } from './bits.ts';
import type { Board } from './board.ts';
import { PRIORITIES } from './frontier.ts';

function dealtCardsLeft(board: Board): number {
  let left = 0;
  for (let depths = board.depths; depths !== 0; depths >>= 3) left += depths & 7;
  return left;
}

export function levelOf(board: Board): number {
  return 52 - dealtCardsLeft(board) - countBits(board.talon);
}

export function priorityOf(board: Board): number {
  let priority = 40 + 2 * dealtCardsLeft(board) - board.cardsHome;
  if (board.setup.limitedPasses)
    priority +=
      countBits(board.talon & ((1 << board.cut) - 1)) + (board.setup.passesLeft - board.passesLeft) * 20;
  return Math.max(0, Math.min(PRIORITIES - 1, priority));
}
