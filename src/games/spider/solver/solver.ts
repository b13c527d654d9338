import type { Solver } from '../../../solver/solver.ts';
import type { SpiderPosition } from '../position.ts';
import { decide } from './decide.ts';
import { shorten } from './shorten.ts';

export const solver: Solver<SpiderPosition> = { decide, shorten };
