import { oneGame } from '../../../library/one-game.ts';
import { game } from '../game.ts';

export type { Card } from '../../../cards/card.ts';
export type { Result } from '../../../cards/result.ts';
export type { IllegalMove, Move } from '../../move.ts';
export type { KlondikePosition } from '../position.ts';
export type { KlondikeRules } from '../rules.ts';
export type { KlondikeView } from '../view.ts';

export const { deal, isWon, legalMoves, play, replay, viewOf } = oneGame('klondike', game);
