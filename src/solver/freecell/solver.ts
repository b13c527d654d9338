import type { FreeCellPosition } from '../../games/freecell/position.ts';
import type { Solver } from '../registry.ts';
import { decide } from './decide.ts';
import { shorten } from './shorten.ts';

export const solver: Solver<FreeCellPosition> = { decide, shorten };
