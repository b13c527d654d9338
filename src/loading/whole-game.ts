import type { Adviser } from '../advice/adviser.ts';
import type { Game } from '../engine/game.ts';
import type { Position, View } from '../engine/position.ts';
import type { Reader } from '../formats/reader.ts';
import type { Solver } from '../solver/solver.ts';

/**
 * The parts of a game for the library, which cannot wait for one, and so must reach no `import()`. Its type holds
 * the parts to one position.
 */
export interface WholeGame<Of extends Position = Position, Seen extends View = View> extends Game<Of, Seen> {
  readonly solver: Solver<Of>;
  readonly adviser: Adviser<Of, Seen>;
  readonly reader: Reader<Of>;
}
