import type { WholeGame } from '../../loading/whole-game.ts';
import { adviserWith } from './advice/adviser-with.ts';
import { weightsFor } from './advice/all-weights.ts';
import { reader } from './formats/reader.ts';
import { game } from './game.ts';
import type { SpiderPosition, SpiderView } from './position.ts';
import { solver } from './solver/solver.ts';

export const whole: WholeGame<SpiderPosition, SpiderView> = {
  ...game,
  solver,
  adviser: adviserWith(weightsFor),
  reader,
};
