import { gameOf } from '../../kit/game.ts';
import { patience } from './patience.ts';
import { WINNABLE } from './winnable.ts';

export const game = gameOf(patience, { winnable: WINNABLE });
