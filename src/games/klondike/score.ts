import { DRAW, type Move, movedCard, targetOf } from '../../engine/move.ts';
import { type KlondikePosition, placeOf } from './position.ts';

const FREE_TURNOVERS_IN_DRAW_THREE = 3;

/** What a legal move scores, before the floor. */
export function points(position: KlondikePosition, move: Move): number {
  const { scoring } = position.rules;
  if (scoring === 'none') return 0;
  if (move === DRAW) return scoring === 'standard' ? turnoverPoints(position) : 0;
  const place = placeOf(position, movedCard(move));
  const goesHome = targetOf(move) === 'f';
  if (scoring === 'vegas') return goesHome ? 5 : place.pile === 'foundation' ? -5 : 0;
  if (place.pile === 'foundation') return -15;
  if (place.pile !== 'column') return goesHome ? 10 : 5;
  const turnsCard = place.index === 0 && position.columns[place.column]!.faceDown.length > 0;
  return (goesHome ? 10 : 0) + (turnsCard ? 5 : 0);
}

function turnoverPoints({ stock, rules, pass }: KlondikePosition): number {
  if (stock.length > 0) return 0;
  if (rules.draw === 1) return -100;
  return pass > FREE_TURNOVERS_IN_DRAW_THREE ? -20 : 0;
}

export function scoreAfter(position: KlondikePosition, move: Move): number {
  const score = position.score + points(position, move);
  return position.rules.scoring === 'vegas' ? score : Math.max(0, score);
}
