import type { KitRefusal } from '../../kit/codes.ts';
import type { KitPosition, KitView } from '../../kit/position.ts';
import { refereeOf } from '../../kit/referee.ts';
import { oneGame } from '../../library/one-game.ts';
import { book, type TriPeaksRules } from './book.ts';
import { patience } from './patience.ts';

export type { Card } from '../../cards/card.ts';
export type { Result } from '../../cards/result.ts';
export type { Move } from '../../engine/move.ts';
export type { TriPeaksRules } from './book.ts';
export type TriPeaksPosition = KitPosition<TriPeaksRules>;
export type TriPeaksView = KitView<TriPeaksRules>;
export type IllegalMove = KitRefusal;

export const { deal, isWon, legalMoves, play, replay, viewOf } = oneGame<
  TriPeaksPosition,
  TriPeaksView,
  IllegalMove
>(book, refereeOf(patience));
