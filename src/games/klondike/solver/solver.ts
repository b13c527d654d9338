import type { Solver } from '../../../solver/solver.ts';
import type { KlondikePosition } from '../position.ts';
import { decide, findMostHome } from './decide.ts';
import { shorten } from './shorten.ts';
import { searchStuck } from './stuck.ts';

export const solver: Solver<KlondikePosition> = {
  decide,
  shorten,
  searchStuck,
  findMostHome: (position, budget, shouldStop) => findMostHome(position, budget, undefined, shouldStop),
};
