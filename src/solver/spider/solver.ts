import type { SpiderPosition } from '../../games/spider/position.ts';
import type { Solver } from '../registry.ts';
import { decide } from './decide.ts';
import { shorten } from './shorten.ts';

export const solver: Solver<SpiderPosition> = { decide, shorten };
