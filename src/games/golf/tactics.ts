import { KING } from '../../cards/card.ts';
import type { Board } from '../../kit/search/board.ts';
import { NONE, RANK_OF } from '../../kit/search/tables.ts';
import type { Tactics } from '../../kit/search/tactics.ts';

const STOCK = 16;

/** How many cards of a rank, counted from 0, are still to come onto the waste. */
function toCome({ ranksInTableau, ranksInStock }: Board, rank: number): number {
  return rank < 0 || rank >= KING ? 0 : ranksInTableau[rank]! + ranksInStock[rank]!;
}

/**
 * Each card of the columns must follow a neighbour of its own. From the aces up, a rank takes the lower neighbours
 * first, since no higher rank can use those. So if it runs short, every other way of sharing them out does too.
 */
function lacksNeighbours(board: Board): boolean {
  const supplyOf = (rank: number): number => toCome(board, rank) + Number(RANK_OF[board.wasteTop] === rank);
  for (let rank = 0, below = 0, level = supplyOf(0); rank < KING; rank++) {
    const above = supplyOf(rank + 1) - Math.max(0, board.ranksInTableau[rank]! - below);
    if (above < 0) return true;
    below = level;
    level = above;
  }
  return false;
}

/** Short, even columns keep most cards in play. */
function unevenness({ heights }: Board): number {
  let sum = 0;
  for (const height of heights) sum += height * height;
  return sum;
}

/** They have only one neighbour. */
function acesAndKings({ ranksInTableau }: Board): number {
  return ranksInTableau[0]! + ranksInTableau[KING - 1]!;
}

function outlook(board: Board): number {
  let [wanted, hits, crowding] = [0, 0, 0];
  for (const top of board.tops) if (top !== NONE) wanted |= (0b101 << RANK_OF[top]!) >> 1;
  for (let rank = 0; rank < KING; rank++) {
    if ((wanted >> rank) & 1) hits += board.ranksInStock[rank]!;
    crowding += board.ranksInTableau[rank]! ** 2 / (toCome(board, rank - 1) + toCome(board, rank + 1) + 0.5);
  }
  return (
    hits / board.stockSize - board.toClear - crowding - 2 * acesAndKings(board) - 0.04 * unevenness(board)
  );
}

export const tactics: Tactics = {
  isHopeless: lacksNeighbours,
  // It only counts ranks, and all the unseen cards are in the stock.
  isHopelessnessSeen: true,
  distance: (board) =>
    2 * board.toClear + 8 * (STOCK - board.stockSize) + unevenness(board) + 2 * acesAndKings(board),
  outlook,
  calibration: { slope: 0.87, lift: 0.53 },
};
