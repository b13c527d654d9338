import type { Card } from '../../cards/card.ts';
import { isNeedlessBelow } from '../../engine/building.ts';
import { cardMove, type Move } from '../../engine/move.ts';
import { fitsFoundation } from './legality.ts';
import { hasSeenStock, type KlondikePosition, passesLeft } from './position.ts';

/** A move to a foundation after which every win, and every Vegas score, is still within reach. */
export function safeMove(position: KlondikePosition): Move | undefined {
  const candidates = position.columns.map(({ faceUp }) => faceUp.at(-1));
  if (wasteTopShiftsNothing(position)) candidates.push(position.waste.at(-1));
  const card = candidates.find((top) => top !== undefined && isSafeHome(position, top));
  return card && cardMove(card, 'f');
}

/** In draw 3, a card taken from mid-stock regroups the cards after it on every later pass. */
export function wasteTopShiftsNothing(position: KlondikePosition): boolean {
  return position.rules.draw === 1 || position.stock.length === 0 || passesLeft(position) === 0;
}

export function isSafeHome(position: Pick<KlondikePosition, 'foundations' | 'rules'>, card: Card): boolean {
  return (
    fitsFoundation(position, card) && isNeedlessBelow(position.foundations, card, position.rules.takeBack)
  );
}

/** A look through the stock is worth breaking off for a card that can safely go up. */
export function interruptsLook(before: KlondikePosition, after: KlondikePosition): boolean {
  return !hasSeenStock(before) && after.stock.length < before.stock.length && safeMove(after) !== undefined;
}
