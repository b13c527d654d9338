import { fail, ok, type Result } from '../cards/result.ts';
import type { Move } from '../engine/move.ts';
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

const CARD = '[A2-9TJQK][CDHS]';
const ANY_NOTATION = new RegExp(`^(?:d|(?:[1-9]\\d?:)?${CARD}-(?:f|0|[1-9]\\d?|c[1-4]?|${CARD}))$`, 'u');

/** In the notation of any of the games. */
export function isMove(value: unknown): value is Move {
  return typeof value === 'string' && ANY_NOTATION.test(value);
}

/** Reads the notation only. Whether the moves are legal is for the rules to say. */
export function parseMoves(text: string): Result<Move[], MoveProblem | TooManyMoves> {
  if (text.length > LONGEST_MOVE_LIST) return fail(TOO_MANY);
  const moves: Move[] = [];
  for (const word of text.match(/[^\s,;]+/gu) ?? []) {
    if (moves.length === MOST_MOVES) return fail(TOO_MANY);
    const move = word
      .toUpperCase()
      .replaceAll(/(^|[:-])10(?=[CDHS])/gu, '$1T')
      .replace(/^D$|-F$|-C\d?$/u, (letter) => letter.toLowerCase());
    if (!isMove(move)) return fail({ code: 'not-a-move', text: word, number: moves.length + 1 });
    moves.push(move);
  }
  return ok(moves);
}

export function makeMoves(moves: readonly Move[]): string {
  return moves.join(' ');
}
