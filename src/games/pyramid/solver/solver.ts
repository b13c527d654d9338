import type { Solver } from '../../../solver/solver.ts';
import type { PyramidPosition } from '../position.ts';
import { decide } from './decide.ts';
import { shorten } from './shorten.ts';

export const solver: Solver<PyramidPosition> = { decide, shorten };
