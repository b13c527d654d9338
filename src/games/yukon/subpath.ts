import type { KitRefusal } from '../../kit/codes.ts';
import type { KitPosition, KitView } from '../../kit/position.ts';
import { refereeOf } from '../../kit/referee.ts';
import { oneGame } from '../../library/one-game.ts';
import { book, type YukonRules } from './book.ts';
import { patience } from './patience.ts';

export type { Card } from '../../cards/card.ts';
export type { Result } from '../../cards/result.ts';
export type { Move } from '../../engine/move.ts';
export type { YukonRules } from './book.ts';
export type YukonPosition = KitPosition<YukonRules>;
export type YukonView = KitView<YukonRules>;
export type IllegalMove = KitRefusal;

export const { deal, isWon, legalMoves, play, replay, viewOf } = oneGame<
  YukonPosition,
  YukonView,
  IllegalMove
>(book, refereeOf(patience));
