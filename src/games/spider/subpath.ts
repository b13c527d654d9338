import { oneGame } from '../../library/one-game.ts';
import { book } from './book.ts';
import type { Refusal } from './codes.ts';
import type { SpiderPosition, SpiderView } from './position.ts';
import { referee } from './referee.ts';

export type { Card } from '../../cards/card.ts';
export type { Result } from '../../cards/result.ts';
export type { Move } from '../../engine/move.ts';
export type { Refusal as IllegalMove } from './codes.ts';
export type { SpiderPosition, SpiderView } from './position.ts';
export type { SpiderRules } from './rules.ts';

export const { deal, isWon, legalMoves, play, replay, viewOf } = oneGame<SpiderPosition, SpiderView, Refusal>(
  book,
  referee,
);
