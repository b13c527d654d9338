import { whyNotOn } from '../../../engine/building.ts';
import { type CardMove, type Move, movedCard, targetText } from '../../../engine/move.ts';
import type { FreeCellPosition } from '../position.ts';

export function goesHome(move: Move): boolean {
  return targetText(move as CardMove) === 'f';
}

/**
 * Whether a legal move is for good: a card goes home, or leaves one that it does not build on and so can never
 * return to. Any other move can be taken back, and leaves the game exactly as winnable as it was.
 */
export function isProgress({ columns }: FreeCellPosition, move: Move): boolean {
  const card = movedCard(move as CardMove);
  const column = columns.find((cards) => cards.includes(card));
  const beneath = column?.[column.indexOf(card) - 1];
  return goesHome(move) || (beneath !== undefined && whyNotOn(card, beneath) !== undefined);
}
