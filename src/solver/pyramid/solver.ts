import type { PyramidPosition } from '../../games/pyramid/position.ts';
import type { Solver } from '../registry.ts';
import { decide } from './decide.ts';
import { shorten } from './shorten.ts';

export const solver: Solver<PyramidPosition> = { decide, shorten };
