import type { WholeGame } from '../../loading/whole-game.ts';
import { adviserWith } from './advice/adviser-with.ts';
import { networkFor } from './advice/networks.ts';
import { reader } from './formats/reader.ts';
import { game } from './game.ts';
import type { KlondikePosition } from './position.ts';
import { solver } from './solver/solver.ts';
import type { KlondikeView } from './view.ts';

export const whole: WholeGame<KlondikePosition, KlondikeView> = {
  ...game,
  solver,
  adviser: adviserWith(networkFor),
  reader,
};
