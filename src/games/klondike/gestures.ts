import { type Card, KING, rankOf, suitOf } from '../../cards/card.ts';
import { fail, ok, type Result } from '../../cards/result.ts';
import { type CardMove, cardMove, type Move, movedCard, targetOf } from '../../engine/move.ts';
import type { Pile } from '../../engine/pile.ts';
import type { Refusal } from './codes.ts';
import { whyIllegal, whyImmovable } from './legality.ts';
import { COLUMN_COUNT, type KlondikePosition, placeOf } from './position.ts';

/** The foundation first, then the nearest column to the right, so that tapping again tries the next one. */
export function tap(position: KlondikePosition, card: Card): Result<Move, Refusal> {
  const place = placeOf(position, card);
  const immovable = whyImmovable(position, card, place);
  if (immovable !== undefined) return fail(immovable);

  const moves = [cardMove(card, 'f')];
  const from = place.pile === 'column' ? place.column : -1;
  const kingHasOwnColumn =
    place.pile === 'column' && rankOf(card) === KING && position.columns[from]!.faceDown.length === 0;
  for (let step = 1; step <= COLUMN_COUNT && !kingHasOwnColumn; step++) {
    moves.push(cardMove(card, ((from + step) % COLUMN_COUNT) + 1));
  }
  const move = moves.find((candidate) => whyIllegal(position, candidate) === undefined);
  if (move !== undefined) return ok(move);
  return fail({ code: kingHasOwnColumn ? 'already-there' : 'no-place', card });
}

/** Any foundation stands for the card's own: a near miss there can mean nothing else. */
export function drop(position: KlondikePosition, card: Card, pile: Pile): Result<Move, Refusal> {
  if (pile.kind === 'stock' || pile.kind === 'waste') return fail({ code: 'not-a-target' });
  const move = cardMove(card, pile.kind === 'column' ? pile.number : 'f');
  const broken = whyIllegal(position, move);
  return broken === undefined ? ok(move) : fail(broken);
}

export function locate(_position: KlondikePosition, move: CardMove): { key: string; to: string } {
  const [key, target] = [movedCard(move), targetOf(move)];
  return { key, to: target === 'f' ? `foundation-${suitOf(key)}` : `column-${target}` };
}
