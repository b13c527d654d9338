import type { WholeGame } from '../../loading/whole-game.ts';
import { adviser } from './advice/adviser.ts';
import { reader } from './formats/reader.ts';
import { game } from './game.ts';
import type { PyramidPosition, PyramidView } from './position.ts';
import { solver } from './solver/solver.ts';

export const whole: WholeGame<PyramidPosition, PyramidView> = { ...game, solver, adviser, reader };
