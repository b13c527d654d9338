import { fail, ok, type Result } from '../cards/result.ts';
import type { CommonRefusal, Move } from './move.ts';
import type { Position } from './position.ts';
import type { Referee } from './referee.ts';
import type { Coded } from './words.ts';

export interface IllegalLine<Refusal extends Coded = Coded> {
  readonly code: 'illegal-move';
  /** Counted from 1. */
  readonly number: number;
  readonly move: Move;
  readonly cause: Refusal;
}

export function playMove<Of extends Position>(
  referee: Referee<Of>,
  position: Of,
  move: Move,
): Result<Of, Coded> {
  return referee.notation.test(move)
    ? referee.play(position, move)
    : fail<CommonRefusal>({ code: 'foreign-move' });
}

/** Every position along a line of play, the given one first. */
export function playLine<Of extends Position>(
  referee: Referee<Of>,
  first: Of,
  moves: readonly Move[],
): Result<Of[], IllegalLine> {
  const positions = [first];
  for (const [index, move] of moves.entries()) {
    const next = playMove(referee, positions[index]!, move);
    if (!next.ok) return fail({ code: 'illegal-move', number: index + 1, move, cause: next.error });
    positions.push(next.value);
  }
  return ok(positions);
}
