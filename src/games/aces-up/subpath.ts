import type { KitRefusal } from '../../kit/codes.ts';
import type { KitPosition, KitView } from '../../kit/position.ts';
import { refereeOf } from '../../kit/referee.ts';
import { oneGame } from '../../library/one-game.ts';
import { book, type AcesUpRules } from './book.ts';
import { type OwnRefusal, patience } from './patience.ts';

export type { Card } from '../../cards/card.ts';
export type { Result } from '../../cards/result.ts';
export type { Move } from '../../engine/move.ts';
export type { AcesUpRules } from './book.ts';
export type AcesUpPosition = KitPosition<AcesUpRules>;
export type AcesUpView = KitView<AcesUpRules>;
export type IllegalMove = KitRefusal | OwnRefusal;

export const { deal, isWon, legalMoves, play, replay, viewOf } = oneGame<
  AcesUpPosition,
  AcesUpView,
  IllegalMove
>(book, refereeOf(patience));
