import { KING, rankOf } from '../../../cards/card.ts';
import { type CardMove, movedCard } from '../../../engine/move.ts';
import { goesHome } from '../advice/observations.ts';
import { type KlondikePosition, placeOf } from '../position.ts';
import { isSafeHome } from '../safe.ts';

/** How good a step looks at a glance. Below 1 it looks like no progress. */
export function appealOf(position: KlondikePosition, move: CardMove): number {
  const card = movedCard(move);
  const place = placeOf(position, card);
  const isInStock = place.pile === 'stock' || (place.pile === 'waste' && card !== position.waste.at(-1));
  if (goesHome(move)) return (isSafeHome(position, card) ? 4 : 3) - (isInStock ? 1.2 : 0);
  if (place.pile === 'foundation') return -1;
  if (place.pile !== 'column') return isInStock ? 1.5 : 2.7;
  if (place.index > 0) return 0;
  if (position.columns[place.column]!.faceDown.length === 0) return 2.7;
  return rankOf(card) === KING ? 3.2 : 3;
}
