import { fail, ok, type Result } from '../cards/result.ts';
import type { Move } from '../games/move.ts';
import { LONGEST_MOVE_LIST, MOST_MOVES } from './limits.ts';

export interface MoveProblem {
  readonly code: 'not-a-move';
  readonly text: string;
  /** Counted from 1. */
  readonly number: number;
}

export interface TooManyMoves {
  readonly code: 'too-many-moves';
  readonly moves: number;
  readonly characters: number;
}

const TOO_MANY: TooManyMoves = { code: 'too-many-moves', moves: MOST_MOVES, characters: LONGEST_MOVE_LIST };

export function isMove(value: unknown): value is Move {
  return typeof value === 'string' && /^(?:d|[A2-9TJQK][CDHS]-(?:f|0|[1-9]\d?))$/u.test(value);
}

/** Reads the notation only. Whether the moves are legal is for the rules to say. */
export function parseMoves(text: string): Result<Move[], MoveProblem | TooManyMoves> {
  if (text.length > LONGEST_MOVE_LIST) return fail(TOO_MANY);
  const moves: Move[] = [];
  for (const word of text.match(/[^\s,;]+/gu) ?? []) {
    if (moves.length === MOST_MOVES) return fail(TOO_MANY);
    const move = word.toUpperCase().replace(/^10/u, 'T').replace(/^D$/u, 'd').replace(/-F$/u, '-f');
    if (!isMove(move)) return fail({ code: 'not-a-move', text: word, number: moves.length + 1 });
    moves.push(move);
  }
  return ok(moves);
}

export function makeMoves(moves: readonly Move[]): string {
  return moves.join(' ');
}
