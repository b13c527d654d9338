import { DRAW, type Move } from '../../../engine/move.ts';
import type { Position } from '../../../engine/position.ts';
import { partsOf } from '../../../wording/move-parts.ts';
import { game } from '../../core/current.ts';
import { pileName, routeText } from '../../core/pile-text.ts';
import { myGameWords } from './words.ts';

/** Where to look for the card of a legal move, on a table that has no arrow to show it. */
export function whereText(position: Position, move: Move): string {
  const from = move === DRAW ? undefined : partsOf(game.value, position, move).from;
  if (from?.kind === 'cell' || from?.kind === 'waste') return myGameWords.value.steps.from[from.kind];
  return from?.kind === 'spot' ? pileName(from) : routeText(position, move);
}
