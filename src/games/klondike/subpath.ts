import { oneGame } from '../../library/one-game.ts';
import { book } from './book.ts';
import type { Refusal } from './codes.ts';
import type { KlondikePosition } from './position.ts';
import { referee } from './referee.ts';
import type { KlondikeView } from './view.ts';

export type { Card } from '../../cards/card.ts';
export type { Result } from '../../cards/result.ts';
export type { Move } from '../../engine/move.ts';
export type { Refusal as IllegalMove } from './codes.ts';
export type { KlondikePosition } from './position.ts';
export type { KlondikeRules } from './rules.ts';
export type { KlondikeView } from './view.ts';

export const { deal, isWon, legalMoves, play, replay, viewOf } = oneGame<
  KlondikePosition,
  KlondikeView,
  Refusal
>(book, referee);
