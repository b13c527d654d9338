import { type Card, KING, rankOf } from '../../cards/card.ts';
import { fail, ok, type Result } from '../../cards/result.ts';
import { type CardMove, DRAW, type Move, movedCard, targetText } from '../../engine/move.ts';
import type { Refusal } from './codes.ts';
import { isCovered, isWon, type PyramidPosition } from './position.ts';

/** `KH-f` removes a king, and `6D-7H` a pair, named in either order. */
export function cardsIn(move: CardMove): Card[] {
  return targetText(move) === 'f' ? [movedCard(move)] : [movedCard(move), targetText(move) as Card];
}

export function cardsInPlay({ pyramid, stock, waste }: PyramidPosition): Card[] {
  const uncovered = pyramid.filter((card, spot): card is Card => card !== null && !isCovered(pyramid, spot));
  return [...stock.slice(0, 1), ...waste.slice(-1), ...uncovered];
}

export function whyNotInPlay(position: PyramidPosition, card: Card): Refusal | undefined {
  if (cardsInPlay(position).includes(card)) return undefined;
  if (position.pyramid.includes(card)) return { code: 'card-covered', card };
  if (position.waste.includes(card)) return { code: 'card-under-waste' };
  return { code: position.stock.includes(card) ? 'card-in-stock' : 'stays-home' };
}

export function whyIllegal(position: PyramidPosition, move: Move): Refusal | undefined {
  if (isWon(position)) return { code: 'game-won' };
  if (move === DRAW) {
    if (position.stock.length > 0) return undefined;
    if (position.waste.length === 0) return { code: 'nothing-to-turn' };
    return position.pass < position.rules.passes
      ? undefined
      : { code: 'no-passes-left', passes: position.pass };
  }
  const cards = cardsIn(move);
  const blocked = cards.map((card) => whyNotInPlay(position, card)).find((broken) => broken !== undefined);
  const sum = cards.reduce((total, card) => total + rankOf(card), 0);
  return blocked ?? (sum === KING ? undefined : { code: 'not-thirteen', card: cards[0]! });
}

export function play(position: PyramidPosition, move: Move): Result<PyramidPosition, Refusal> {
  const broken = whyIllegal(position, move);
  return broken === undefined ? ok(playLegal(position, move)) : fail(broken);
}

/** A turn puts the stock's top card on the waste. With the stock empty, it turns the waste over. */
export function playLegal(position: PyramidPosition, move: Move): PyramidPosition {
  const { pyramid, stock, waste, removed, pass } = position;
  if (move === DRAW) {
    return stock.length > 0
      ? { ...position, stock: stock.slice(1), waste: [...waste, stock[0]!] }
      : { ...position, stock: waste, waste: [], pass: pass + 1 };
  }
  const cards = cardsIn(move);
  const stays = (card: Card): boolean => !cards.includes(card);
  const left = pyramid.map((card) => (card !== null && stays(card) ? card : null));
  return {
    ...position,
    pyramid: left,
    stock: stock.filter(stays),
    waste: waste.filter(stays),
    removed: [...removed, ...cards],
  };
}

export function legalMoves(position: PyramidPosition): Move[] {
  const cards = cardsInPlay(position);
  const removals = cards.flatMap((card, index) =>
    ['f', ...cards.slice(index + 1)].map((other): Move => `${card}-${other}`),
  );
  return [...removals, DRAW as Move].filter((move) => whyIllegal(position, move) === undefined);
}
