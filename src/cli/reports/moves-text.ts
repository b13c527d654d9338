import { makeMoves } from '../../formats/moves.ts';
import type { Move } from '../../games/move.ts';
import type { Position } from '../../games/registry.ts';
import { describeMoves } from '../../wording/line.ts';

/** The moves numbered and in words, and then in notation. */
export function movesText(position: Position, moves: readonly Move[]): string[] {
  const numbered = describeMoves(position, moves).map(
    ({ first, last, text }) => `${(first === last ? `${first}` : `${first}-${last}`).padStart(7)}  ${text}`,
  );
  return moves.length > 0 ? ['', ...numbered, '', makeMoves(moves)] : [];
}
