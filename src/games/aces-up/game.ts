import { gameOf } from '../../kit/game.ts';
import { patience } from './patience.ts';
import { WINNABLE } from './winnable.ts';
import { words } from './words.ts';

export const game = gameOf(patience, { usualColumn: { faceDown: 0, faceUp: 7 }, words, winnable: WINNABLE });
