import type { PuzzleMaker } from '../../../engine/puzzles.ts';
import type { KlondikePosition } from '../position.ts';
import { blockageAfter } from './blockage.ts';
import { Spot } from './maze.ts';
import { puzzleIn } from './mine.ts';

export const maker: PuzzleMaker<KlondikePosition> = {
  puzzleIn,
  obstacleAfter: (before, move, now) => blockageAfter(before, move, new Spot(now)),
};
