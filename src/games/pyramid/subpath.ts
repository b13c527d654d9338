import { oneGame } from '../../library/one-game.ts';
import { book } from './book.ts';
import type { Refusal } from './codes.ts';
import type { PyramidPosition, PyramidView } from './position.ts';
import { referee } from './referee.ts';

export type { Card } from '../../cards/card.ts';
export type { Result } from '../../cards/result.ts';
export type { Move } from '../../engine/move.ts';
export type { Refusal as IllegalMove } from './codes.ts';
export type { PyramidPosition, PyramidView } from './position.ts';
export type { PyramidRules } from './rules.ts';

export const { deal, isWon, legalMoves, play, replay, viewOf } = oneGame<
  PyramidPosition,
  PyramidView,
  Refusal
>(book, referee);
