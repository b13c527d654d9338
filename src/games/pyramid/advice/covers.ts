// Which cards of the pyramid lie in the way of which.
import { type Card, KING, rankOf } from '../../../cards/card.ts';
import { isCovered, type PyramidPosition, rowOf } from '../position.ts';

type Pyramid = PyramidPosition['pyramid'];

export function isPair(card: Card, other: Card | null): boolean {
  return other !== null && rankOf(card) + rankOf(other) === KING;
}

export function coversOf(pyramid: Pyramid, spot: number): Card[] {
  return pyramid.slice(spot + rowOf(spot), spot + rowOf(spot) + 2).filter((card) => card !== null);
}

export function openCards(pyramid: Pyramid): Card[] {
  return pyramid.filter((card, spot): card is Card => card !== null && !isCovered(pyramid, spot));
}

/** Whether all that lies on the card is itself uncovered. */
export function isNextInLine(pyramid: Pyramid, card: Card): boolean {
  const open = openCards(pyramid);
  return coversOf(pyramid, pyramid.indexOf(card)).every((cover) => open.includes(cover));
}

/** Whether the card cannot come free until `cover` has gone. */
export function liesBeneath(pyramid: Pyramid, card: Card, cover: Card): boolean {
  const covers = coversOf(pyramid, pyramid.indexOf(card));
  return covers.some((each) => each === cover || liesBeneath(pyramid, each, cover));
}

export function freedBy(pyramid: Pyramid, cards: readonly Card[]): Card[] {
  const open = openCards(pyramid);
  const left = pyramid.map((card) => (card !== null && cards.includes(card) ? null : card));
  return openCards(left).filter((card) => !open.includes(card));
}

/** Whether no card can ever leave the pyramid again, in whatever order the stock lies. */
export function isLocked({ pyramid, stock, waste }: PyramidPosition): boolean {
  const open = openCards(pyramid);
  const partners = [...open, ...stock, ...waste];
  return open.every((card) => rankOf(card) !== KING && !partners.some((other) => isPair(card, other)));
}
