import type { Game } from '../../engine/game.ts';
import type { Move } from '../../engine/move.ts';
import type { Position } from '../../engine/position.ts';
import { makeMoves } from '../../formats/moves.ts';
import { describeMoves } from '../../wording/line.ts';

/** The moves numbered and in words, and then in notation. */
export function movesText(game: Game, position: Position, moves: readonly Move[]): string[] {
  const numbered = describeMoves(game, position, moves).map(
    ({ first, last, text }) => `${(first === last ? `${first}` : `${first}-${last}`).padStart(7)}  ${text}`,
  );
  return moves.length > 0 ? ['', ...numbered, '', makeMoves(moves)] : [];
}
