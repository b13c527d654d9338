// What a move is good for. No reason depends on the order of the stock beneath its top card.
import { type Card, KING, rankOf } from '../../../cards/card.ts';
import { type CardMove, DRAW } from '../../../engine/move.ts';
import type { Reason } from '../codes.ts';
import { cardsIn, cardsInPlay, legalMoves, playLegal } from '../play.ts';
import { isCovered, isWon, type PyramidPosition } from '../position.ts';
import { coversOf, freedBy, isNextInLine, isPair, liesBeneath, openCards } from './covers.ts';

export function whyRemove(before: PyramidPosition, move: CardMove): Reason | undefined {
  const [cards, after] = [cardsIn(move), playLegal(before, move)];
  if (isWon(after)) return { code: 'clears-last' };
  const freed = freedBy(before.pyramid, cards);
  const inPlay = [...cardsInPlay(before).filter((card) => !cards.includes(card)), ...freed];
  const surfaced = after.waste.length < before.waste.length ? after.waste.slice(-1) : [];
  for (const card of [...freed, ...surfaced]) {
    const next = inPlay.find((other) => isPair(card, other));
    if (next) return { code: 'opens-pair', card, next };
  }
  if (freed.length > 1) return { code: 'frees-two', card: freed[0]!, next: freed[1]! };
  if (freed.length > 0) return { code: 'frees-card', card: freed[0]! };
  return cards.length === 1 ? { code: 'king-alone' } : halfFreed(before, cards);
}

export function whyTurn(position: PyramidPosition): Reason {
  const removals = legalMoves(position).flatMap((move) => (move === DRAW ? [] : [cardsIn(move)]));
  const pairable = removals.filter((cards) => cards.length === 2).flat();
  if (pairable.includes(position.stock[0]!)) return whyWait(position, pairable);
  const reason = pairable.length > 0 ? whyWait(position, pairable) : whatToHopeFor(position);
  return whyNotHand(position) ?? reason ?? { code: 'turn-on' };
}

/** Why the stock's top card is let go, where the pyramid shows it. */
function whyNotHand({ rules, pyramid, stock: [card] }: PyramidPosition): Reason | undefined {
  if (card === undefined || rankOf(card) === KING) return undefined;
  const partners = pyramid.filter((other) => isPair(card, other));
  if (partners.length === 0 && rules.clear === 'pyramid') return { code: 'no-partner', card };
  return partners.some((other) => isNextInLine(pyramid, other!))
    ? { code: 'partner-covered', card }
    : undefined;
}

/** The unseen cards are known as a set, by counting. */
function whatToHopeFor({ rules, pyramid, stock, waste, pass }: PyramidPosition): Reason | undefined {
  const hasHope = (card: Card): boolean => stock.slice(1).some((other) => isPair(card, other));
  const [hand] = stock;
  const needsStock = hand && rules.clear === 'all' && !pyramid.some((other) => isPair(hand, other));
  if (needsStock && hasHope(hand)) return { code: 'seeks-partner', card: hand };
  const sought = openCards(pyramid).filter(hasHope);
  const opener = sought.find((card) => freedBy(pyramid, [card]).length > 0);
  const wanting = opener ?? sought.at(-1);
  const choice = wanting && choiceAhead(pyramid, wanting);
  if (choice) return choice;
  if (opener) return { code: 'seeks-opener', card: opener, next: freedBy(pyramid, [opener])[0]! };
  if (wanting) return { code: 'seeks-partner', card: wanting };
  for (const card of pass < rules.passes ? openCards(pyramid) : []) {
    const next = waste.find((other) => isPair(card, other));
    if (next) return { code: 'next-pass', card, next };
  }
  return undefined;
}

/** Where another card wants either half of a pair, the hint may leave it when it comes, so it is not promised. */
function choiceAhead(pyramid: PyramidPosition['pyramid'], card: Card): Reason | undefined {
  const rival = pyramid.findLast(
    (other) => other !== null && other !== card && rankOf(other) === rankOf(card),
  );
  if (rival) return { code: 'shares-partner', card, next: rival };
  const next = waitingFor(pyramid, card).at(-1);
  return next && { code: 'either-partner', card, next };
}

/** The covered partners that can come free while the card stays where it is. */
function waitingFor(pyramid: PyramidPosition['pyramid'], card: Card): Card[] {
  return pyramid.filter(
    (other, spot): other is Card =>
      other !== null && isPair(card, other) && isCovered(pyramid, spot) && !liesBeneath(pyramid, other, card),
  );
}

/** A card that could go now may be wanted for a covered one, and most of all where many wait for it. */
function whyWait({ pyramid }: PyramidPosition, pairable: readonly Card[]): Reason {
  const partnersOf = (card: Card): Card[] => waitingFor(pyramid, card);
  const [card] = pairable.toSorted((one, other) => partnersOf(other).length - partnersOf(one).length);
  const next = partnersOf(card!).at(-1);
  return next ? { code: 'saves-for', card: card!, next } : { code: 'keeps-pairs' };
}

/** The lowest card that these lay on, and the one card that still does. */
function halfFreed({ pyramid }: PyramidPosition, cards: readonly Card[]): Reason | undefined {
  const spot = pyramid.findLastIndex((_, each) =>
    coversOf(pyramid, each).some((cover) => cards.includes(cover)),
  );
  if (spot < 0) return undefined;
  return {
    code: 'half-frees',
    card: pyramid[spot]!,
    next: coversOf(pyramid, spot).find((cover) => !cards.includes(cover))!,
  };
}
