import type { Game } from '../engine/game.ts';
import type { Position } from '../engine/position.ts';
import type { GameRecord } from './record.ts';

/** What a timed game takes for each period and for each undo. */
export const CHARGE = 2;
export const CHARGE_PERIOD_MS = 10_000;
const FASTEST_BONUS_SECONDS = 30;

export function timeBonus(elapsedMs: number): number {
  const seconds = Math.floor(elapsedMs / 1000);
  return seconds < FASTEST_BONUS_SECONDS ? 0 : 35 * Math.floor(20_000 / seconds);
}

/**
 * The moves' points and the charges, in the order they fell. Undoing the moves that paid for a charge leaves it
 * owing, shown as 0, since the floor would otherwise let undo and redo wipe out every charge.
 */
export function runningScore(game: Game, record: GameRecord, positions: readonly Position[]): number {
  let score = 0;
  let paid = 0;
  for (let index = 0; index < record.played; index++) {
    const { move, charged = 0 } = record.steps[index]!;
    score -= charged - paid;
    paid = charged;
    score = Math.max(Math.min(score, 0), score + game.points!(positions[index]!, move));
  }
  return Math.max(0, score - (record.charged - paid));
}
