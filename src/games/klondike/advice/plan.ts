import type { Plan } from '../../../advice/advice.ts';
import { type CardMove, DRAW, type Move, movedCard } from '../../../engine/move.ts';
import { playLegal } from '../play.ts';
import { cardsHome, type KlondikePosition, placeOf } from '../position.ts';
import { isSafeHome } from '../safe.ts';
import { goesHome } from './observations.ts';
import { type Moment, reasonsFor } from './reasons.ts';

/** Cuts legal moves into steps, and gives each its reason. `first` may hold guesses at the unseen cards. */
export function planOf(first: KlondikePosition, moves: readonly Move[], isBest: boolean): Plan {
  const moments: Moment[] = [];
  let position = first;
  let start = first;
  let made: Move[] = [];
  for (const [index, move] of moves.entries()) {
    const before = position;
    position = playLegal(position, move);
    made.push(move);
    if (move === DRAW && index < moves.length - 1) continue;
    moments.push({ start, before, after: position, moves: made, move });
    start = position;
    made = [];
  }

  let homeAtLastAdvance = cardsHome(first);
  return moments.map(({ before, after, move, moves: stepMoves }, index) => {
    const advances =
      move === DRAW ||
      isForGood(before, move) ||
      (cardsHome(after) > homeAtLastAdvance && staysHome(before, move));
    if (advances) homeAtLastAdvance = cardsHome(after);
    return { moves: stepMoves, ...reasonsFor(moments.slice(index), isBest), advances };
  });
}

/** A card never returns to the waste, nor to where it was dealt. A king can only trade one empty column for another. */
export function isForGood(position: KlondikePosition, move: CardMove): boolean {
  const place = placeOf(position, movedCard(move));
  if (place.pile !== 'column') return place.pile === 'waste';
  const isLoneKing = move.startsWith('K') && position.columns[place.column]!.faceDown.length === 0;
  return place.index === 0 && !isLoneKing;
}

function staysHome(position: KlondikePosition, move: CardMove): boolean {
  return goesHome(move) && (!position.rules.takeBack || isSafeHome(position, movedCard(move)));
}
