import { type Card, KING, rankOf } from '../../cards/card.ts';
import { fail, ok, type Result } from '../../cards/result.ts';
import { type CardMove, DRAW, type Move } from '../../engine/move.ts';
import type { Pile } from '../../engine/pile.ts';
import type { Refusal } from './codes.ts';
import { piles } from './piles.ts';
import { cardsIn, whyIllegal, whyNotInPlay } from './play.ts';
import type { PyramidPosition } from './position.ts';

export function tap(position: PyramidPosition, card: Card): Result<Move, Refusal> {
  const blocked = whyNotInPlay(position, card);
  if (blocked !== undefined) return fail(blocked);
  return rankOf(card) === KING ? ok<Move>(`${card}-f`) : fail({ code: 'choose-partner', card });
}

/** The stock's top card may also be laid on the waste, unless the two are a pair. */
export function drop(position: PyramidPosition, card: Card, pile: Pile): Result<Move, Refusal> {
  const partner = pile.kind === 'stock' || pile.kind === 'discard' ? undefined : pile.cards.at(-1)?.card;
  const move: Move = `${card}-${partner ?? 'f'}`;
  const broken = whyIllegal(position, move);
  if (broken === undefined) return ok(move);
  return pile.kind === 'waste' && card === position.stock[0] ? ok(DRAW) : fail(broken);
}

export function locate(position: PyramidPosition, move: CardMove): { key: string; to: string } {
  const [key, partner] = cardsIn(move);
  return {
    key: key!,
    to: piles(position).find(({ cards }) => partner && cards.at(-1)?.card === partner)?.id ?? 'discard',
  };
}
