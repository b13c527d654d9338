import { KING, rankOf } from '../../../cards/card.ts';
import { DRAW, type Move, movedCard } from '../../../engine/move.ts';
import type { MistakeCause } from '../codes.ts';
import { type KlondikePosition, placeOf } from '../position.ts';
import { goesHome, hiddenUnder, isKingReady, isWorthKeepingDown, turningMoves } from './observations.ts';

/** Names what is wrong with a move that has been found worse than the line `better`. */
export function causeOf(position: KlondikePosition, move: Move, better: readonly Move[]): MistakeCause {
  const turning = turningMoves(position);
  const betterTurn = turning.find((each) => each === better[0]);
  if (move === DRAW) {
    const next = better.find((each) => each === DRAW || movedCard(each) === position.waste.at(-1));
    return next !== undefined && next !== DRAW ? 'passed-card' : betterTurn ? 'turn-early' : 'look-ahead';
  }
  const card = movedCard(move);
  const place = placeOf(position, card);
  const shiftsStock = place.pile === 'waste' && position.rules.draw === 3;
  if (goesHome(move) && shiftsStock && rankOf(card) <= 2) return 'low-from-waste';
  if (goesHome(move) && isWorthKeepingDown(position, card) && !better.includes(move)) return 'keep-down';
  if (!goesHome(move) && rankOf(card) === KING) return 'king-without-plan';

  if (turning.includes(move)) {
    const isShorter = betterTurn && hiddenUnder(position, move) < hiddenUnder(position, betterTurn);
    return isShorter ? 'longest-first' : 'look-ahead';
  }
  if (place.pile === 'column' && place.index === 0 && !isKingReady(position)) return 'king-ready';
  if (betterTurn) return 'turn-early';
  return place.pile === 'waste' ? 'use-stock' : 'look-ahead';
}
