import { DRAW, type Move } from '../../../engine/move.ts';
import { play, shiftOf, spiderMove } from '../play.ts';
import { cardIn, isWon, type SpiderPosition } from '../position.ts';
import { countIn, DEAL, shiftCode, sourceIn, targetIn } from './codes.ts';

/** For a move that is known to be legal. */
export function after(position: SpiderPosition, move: Move): SpiderPosition {
  const played = play(position, move);
  if (!played.ok) throw new RangeError(`The move ${move} is not legal here: ${played.error.code}`);
  return played.value;
}

export function moveOf({ columns }: SpiderPosition, code: number): Move {
  if (code === DEAL) return DRAW;
  const from = sourceIn(code);
  return spiderMove(from, cardIn(columns[from]!.faceUp.at(-countIn(code))!), targetIn(code));
}

export function codeOf(position: SpiderPosition, move: Move): number {
  if (move === DRAW) return DEAL;
  const shift = shiftOf(position, move);
  if (!shift.ok) throw new RangeError(`The move ${move} is not legal here: ${shift.error.code}`);
  const { from, index, to } = shift.value;
  return shiftCode(from, to, position.columns[from]!.faceUp.length - index);
}

export function codesOf(start: SpiderPosition, moves: readonly Move[]): number[] {
  let position = start;
  return moves.map((move) => {
    const code = codeOf(position, move);
    position = after(position, move);
    return code;
  });
}

/** Plays a line through the game's own rules, and gives it in their notation. */
export function replayed(
  start: SpiderPosition,
  line: readonly number[],
): { moves: Move[]; end: SpiderPosition } {
  let end = start;
  const moves = line.map((code) => {
    const move = moveOf(end, code);
    end = after(end, move);
    return move;
  });
  return { moves, end };
}

export function winningMoves(start: SpiderPosition, line: readonly number[]): Move[] {
  const { moves, end } = replayed(start, line);
  if (!isWon(end)) throw new Error('The solver found a line that does not win');
  return moves;
}
