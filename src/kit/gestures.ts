import { type Card, suitOf } from '../cards/card.ts';
import { fail, ok, type Result } from '../cards/result.ts';
import { whyNotHome as whyNotOnFoundation } from '../engine/building.ts';
import { type CardMove, cardMove, type Move, movedCard, targetOf } from '../engine/move.ts';
import type { Pile } from '../engine/pile.ts';
import type { Coded } from '../engine/words.ts';
import type { KitRefusal } from './codes.ts';
import type { Patience } from './patience.ts';
import { foundationsOf, whyIllegal } from './play.ts';
import { type KitPosition, pileWith, sizeOf } from './position.ts';

type Meant<Refusal> = Result<Move, Refusal | KitRefusal>;

/** Home first, then the nearest column to the right, so that tapping again tries the next one. */
export function tap<Refusal extends Coded>(
  patience: Patience<Refusal>,
  position: KitPosition,
  card: Card,
): Meant<Refusal> {
  const { tableau } = position;
  const whyNotHome = whyIllegal(patience, position, cardMove(card, 'f'));
  if (whyNotHome === undefined) return ok(cardMove(card, 'f'));
  const from = pileWith(position, card);
  if (from < 0 || patience.building === undefined) return fail(whyNotHome);

  const hasOwnColumn = tableau[from]!.faceDown.length === 0 && tableau[from]!.faceUp[0] === card;
  const move = tableau
    .map((_, step) => (from + 1 + step) % tableau.length)
    .filter((pile) => !hasOwnColumn || sizeOf(tableau[pile]!) > 0)
    .map((pile) => cardMove(card, pile + 1))
    .find((each) => whyIllegal(patience, position, each) === undefined);
  if (move !== undefined) return ok(move);
  if (patience.home.kind !== 'foundations') return fail(whyNotHome);
  // A card that its foundation is waiting for needs no other place.
  if (whyNotOnFoundation(foundationsOf(position), card) === undefined) return fail(whyNotHome);
  const isInPlace = hasOwnColumn && patience.building.whyNotOn(card, undefined) === undefined;
  return fail({ code: isInPlace ? 'already-there' : 'no-place', card });
}

/** Any foundation stands for the card's own: a near miss there can mean nothing else. */
export function drop<Refusal extends Coded>(
  patience: Patience<Refusal>,
  position: KitPosition,
  card: Card,
  pile: Pile,
): Meant<Refusal> {
  if (pile.kind === 'stock') return fail({ code: 'not-onto-stock' });
  const move = cardMove(card, pile.kind === 'column' || pile.kind === 'spot' ? pile.number : 'f');
  const broken = whyIllegal(patience, position, move);
  return broken === undefined ? ok(move) : fail(broken);
}

export function locate({ home }: Patience, move: CardMove): { key: string; to: string } {
  const [key, target] = [movedCard(move), targetOf(move)];
  if (target !== 'f') return { key, to: `column-${target}` };
  return { key, to: home.kind === 'foundations' ? `foundation-${suitOf(key)}` : home.kind };
}
