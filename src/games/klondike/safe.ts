import { type Card, isRed, rankOf, type Suit, suitOf } from '../../cards/card.ts';
import { cardMove, type Move } from '../move.ts';
import { fitsFoundation } from './legality.ts';
import { type KlondikePosition, passesLeft } from './position.ts';

const TWIN_SUIT: Record<Suit, Suit> = { C: 'S', S: 'C', D: 'H', H: 'D' };

/** A move to a foundation after which every win, and every Vegas score, is still within reach. */
export function safeMove(position: KlondikePosition): Move | undefined {
  const candidates = position.columns.map(({ faceUp }) => faceUp.at(-1));
  if (wasteTopShiftsNothing(position)) candidates.push(position.waste.at(-1));
  const card = candidates.find((top) => top !== undefined && isSafeHome(position, top));
  return card && cardMove(card, 'f');
}

/** In draw 3, a card taken from mid-stock regroups the cards after it on every later pass. */
function wasteTopShiftsNothing(position: KlondikePosition): boolean {
  return position.rules.draw === 1 || position.stock.length === 0 || passesLeft(position) === 0;
}

export function isSafeHome(position: Pick<KlondikePosition, 'foundations' | 'rules'>, card: Card): boolean {
  if (!fitsFoundation(position, card)) return false;
  const { foundations, rules } = position;
  const rank = rankOf(card);
  const otherColour = isRed(card)
    ? Math.min(foundations.C, foundations.S)
    : Math.min(foundations.D, foundations.H);
  // Whatever could lie on this card, and whatever could lie on that, can go home itself instead.
  if (rank <= otherColour + 2 && rank <= foundations[TWIN_SUIT[suitOf(card)]] + 3) return true;
  // Both cards that could lie on it are home, and without take-back they stay there.
  return !rules.takeBack && rank <= otherColour + 1;
}
