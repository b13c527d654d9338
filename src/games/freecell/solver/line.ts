import type { CardMove, Move } from '../../../engine/move.ts';
import { play } from '../play.ts';
import { COLUMN_COUNT, type FreeCellPosition, isWon } from '../position.ts';
import {
  applyMove,
  BOARD_WORDS,
  cardOfCode,
  cardOfMove,
  CODES,
  HOME,
  sendSafeCardsHome,
  targetOfMove,
  writeBoard,
} from './board.ts';

const FIRST_CODE = 4;
/** By card and target. */
const NOTATION = Array.from({ length: CODES - FIRST_CODE }, (_, index) =>
  Array.from(
    { length: HOME + 1 },
    (_none, to): CardMove =>
      `${cardOfCode(index + FIRST_CODE)}-${to === HOME ? 'f' : to < COLUMN_COUNT ? to + 1 : 'c'}`,
  ),
);
const board = new Uint8Array(BOARD_WORDS * 4);

/** Writes out a search's line, with the safe moves that it left out. */
export function movesOf(position: FreeCellPosition, line: readonly number[]): CardMove[] {
  const played: number[] = [];
  writeBoard(board, 0, position);
  sendSafeCardsHome(board, 0, played);
  for (const move of line) {
    applyMove(board, 0, move);
    played.push(move);
    sendSafeCardsHome(board, 0, played);
  }
  return played.map((move) => NOTATION[cardOfMove(move) - FIRST_CODE]![targetOfMove(move)]!);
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
