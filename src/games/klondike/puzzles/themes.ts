// What a trap goes against. Unlike the coach's guess at a cause, a theme must be the proven reason for the loss.
import { KING, rankOf } from '../../../cards/card.ts';
import { type CardMove, DRAW, type Move, movedCard, targetOf } from '../../../engine/move.ts';
import { goesHome, hiddenUnder, isKingReady, turningMoves } from '../advice/observations.ts';
import type { MistakeCause } from '../codes.ts';
import type { KlondikePosition } from '../position.ts';
import type { Blockage } from './blockage.ts';

/** From the look of the move alone, which costs no search. */
export function themeOf(position: KlondikePosition, trap: Move): MistakeCause {
  if (trap === DRAW) return 'passed-card';
  const card = movedCard(trap);
  const isFromWaste = card === position.waste.at(-1);
  if (goesHome(trap))
    return isFromWaste && position.rules.draw === 3 && rankOf(card) <= 2 ? 'low-from-waste' : 'keep-down';
  if (rankOf(card) === KING) return 'king-without-plan';
  const turning = turningMoves(position);
  const rival = turning.find((move) => move !== trap && targetOf(move) === targetOf(trap));
  const hasMoreUnder = (move: CardMove): boolean => hiddenUnder(position, move) > hiddenUnder(position, trap);
  if (turning.includes(trap)) return rival && hasMoreUnder(rival) ? 'longest-first' : 'look-ahead';
  if (!isFromWaste && !isKingReady(position)) return 'king-ready';
  return rival ? 'turn-early' : isFromWaste ? 'use-stock' : 'look-ahead';
}

export function bearsOut(theme: MistakeCause, blockage: Blockage, position: KlondikePosition): boolean {
  if (theme === 'use-stock' || theme === 'low-from-waste' || theme === 'passed-card') return true;
  if (blockage.code !== 'stays') return false;
  if (theme === 'king-without-plan') return rankOf(blockage.card) === KING;
  if (theme === 'keep-down') return blockage.hosts.some(({ why }) => why === 'home');
  const couldHaveMoved = turningMoves(position).some((move) => movedCard(move) === blockage.card);
  return couldHaveMoved || (theme !== 'turn-early' && theme !== 'longest-first');
}
