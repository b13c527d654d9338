import type { Solver } from '../../../solver/solver.ts';
import type { FreeCellPosition } from '../position.ts';
import { decide } from './decide.ts';
import { shorten } from './shorten.ts';

export const solver: Solver<FreeCellPosition> = { decide, shorten };
