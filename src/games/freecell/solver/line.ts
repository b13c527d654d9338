import type { CardMove, Move } from '../../../engine/move.ts';
import { play } from '../play.ts';
import { COLUMN_COUNT, type FreeCellPosition, isWon } from '../position.ts';
import {
  BOARD_WORDS,
  buildsOn,
  FIRST_CODE,
  NOTHING,
  playMove,
  SLOTS,
  sourceOfMove,
  cardOfCode,
  cardOfMove,
  CODES,
  HOME,
  sendSafeCardsHome,
  targetOfMove,
  writeBoard,
} from './board.ts';

/** By card and target. */
const NOTATION = Array.from({ length: CODES - FIRST_CODE }, (_, index) =>
  Array.from(
    { length: HOME + 1 },
    (_none, to): CardMove =>
      `${cardOfCode(index + FIRST_CODE)}-${to === HOME ? 'f' : to < COLUMN_COUNT ? to + 1 : 'c'}`,
  ),
);
const board = new Uint8Array(BOARD_WORDS * 4);

/** Writes out a search's line, with the safe moves that it left out. It refuses a move that the rules do. */
export function movesOf(position: FreeCellPosition, line: readonly number[]): CardMove[] {
  const played: number[] = [];
  writeBoard(board, 0, position);
  sendSafeCardsHome(board, 0, played);
  for (const move of line) {
    if (!isLegal(move, position.cells.length))
      throw new Error(`The search proposed the illegal move ${notationOf(move)}`);
    played.push(move);
    playMove(board, 0, move, played);
  }
  return played.map(notationOf);
}

function notationOf(move: number): CardMove {
  return NOTATION[cardOfMove(move) - FIRST_CODE]![targetOfMove(move)]!;
}

/** The game's own positions would add half to the time of an easy deal. */
function isLegal(move: number, cellCount: number): boolean {
  const card = cardOfMove(move);
  const to = targetOfMove(move);
  let length = 1;
  for (let last = board[SLOTS + sourceOfMove(move)]!; last !== card; last = board[last]!, length++) {
    if (last === NOTHING || !buildsOn(last, board[last]!)) return false;
  }
  if (to === HOME) return length === 1 && card >> 2 === board[card & 3]! + 1;
  const host = board[SLOTS + to]!;
  if (to >= COLUMN_COUNT) return length === 1 && host === NOTHING && to < COLUMN_COUNT + cellCount;
  let most = 1;
  for (let slot = COLUMN_COUNT + cellCount - 1; slot >= 0 && most < length; slot--) {
    if (slot !== to && board[SLOTS + slot] === NOTHING) most += slot < COLUMN_COUNT ? most : 1;
  }
  return length <= most && (host === NOTHING || buildsOn(card, host));
}

/** Whether the rules themselves take these moves to a win. */
export function wins(first: FreeCellPosition, moves: readonly Move[]): boolean {
  let position = first;
  for (const move of moves) {
    const next = play(position, move);
    if (!next.ok) return false;
    position = next.value;
  }
  return isWon(position);
}

export function winningMovesOf(position: FreeCellPosition, line: readonly number[]): CardMove[] {
  const moves = movesOf(position, line);
  if (!wins(position, moves)) throw new Error(`The rules refuse the solver's win: ${moves.join(' ')}`);
  return moves;
}
