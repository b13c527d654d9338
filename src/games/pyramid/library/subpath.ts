import { oneGame } from '../../../library/one-game.ts';
import { game } from '../game.ts';

export type { Card } from '../../../cards/card.ts';
export type { Result } from '../../../cards/result.ts';
export type { IllegalMove, Move } from '../../move.ts';
export type { PyramidPosition, PyramidView } from '../position.ts';
export type { PyramidRules } from '../rules.ts';

export const { deal, isWon, legalMoves, play, replay, viewOf } = oneGame('pyramid', game);
