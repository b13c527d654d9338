// A line from a game's start, cut into the steps that a person takes.
import type { Game } from '../../../engine/game.ts';
import { playLine } from '../../../engine/line.ts';
import { DRAW, type Move } from '../../../engine/move.ts';
import type { Position } from '../../../engine/position.ts';
import { drawKindOf } from '../../../wording/move-parts.ts';

/** One card move, or the turns of the stock up to the next. */
export interface Step {
  /** How many moves come before it. */
  readonly from: number;
  readonly position: Position;
  readonly moves: readonly Move[];
}

export interface Course {
  readonly positions: readonly Position[];
  readonly steps: readonly Step[];
}

/** The moves must be legal. */
export function courseOf(game: Game, first: Position, moves: readonly Move[]): Course {
  const line = playLine(game, first, moves);
  if (!line.ok)
    throw new Error(`The line has ${line.error.move}, which breaks the rule ${line.error.cause.code}`);
  const isTurn = (at: number): boolean => moves[at] === DRAW && drawKindOf(game, line.value[at]!) === 'turn';
  const starts = [...moves.keys()].filter((at) => !isTurn(at) || !isTurn(at - 1));
  const steps = starts.map((from, at) => ({
    from,
    position: line.value[from]!,
    moves: moves.slice(from, starts[at + 1]),
  }));
  return { positions: line.value, steps };
}

/** How many moves a game has in common with the course. */
export function movesShared({ positions }: Course, played: readonly Position[]): number {
  const parting = played.findIndex(
    (position, at) => JSON.stringify(position) !== JSON.stringify(positions[at]),
  );
  return (parting < 0 ? played.length : parting) - 1;
}

/** The steps after so many moves. The first may be the rest of one that is begun. */
export function stepsAfter({ steps, positions }: Course, played: number): Step[] {
  return steps
    .filter(({ from, moves }) => from + moves.length > played)
    .map((step) =>
      step.from >= played
        ? step
        : { from: played, position: positions[played]!, moves: step.moves.slice(played - step.from) },
    );
}
