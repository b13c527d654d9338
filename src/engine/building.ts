// Building down in alternating colours, and up in suit.
import { type Card, cardOf, isRed, rankOf, RANKS, type Suit, suitOf, SUITS } from '../cards/card.ts';
import { faceUp, type Pile } from './pile.ts';
import type { PositionProblem } from './position-problem.ts';

/** The rank on top of each foundation; 0 when it is empty. */
export type Foundations = Readonly<Record<Suit, number>>;

export type BuildingRefusal =
  | { readonly code: 'no-place'; readonly card: Card }
  | { readonly code: 'needs-king'; readonly card: Card }
  | { readonly code: 'wrong-rank'; readonly card: Card; readonly host: Card }
  | { readonly code: 'wrong-colour'; readonly card: Card; readonly host: Card }
  | { readonly code: 'foundation-order'; readonly card: Card; readonly next: Card };

const TWIN_SUIT: Record<Suit, Suit> = { C: 'S', S: 'C', D: 'H', H: 'D' };

export function whyNotOn(card: Card, host: Card): BuildingRefusal | undefined {
  if (rankOf(card) !== rankOf(host) - 1) return { code: 'wrong-rank', card, host };
  return isRed(card) === isRed(host) ? { code: 'wrong-colour', card, host } : undefined;
}

export function whyNotHome(foundations: Foundations, card: Card): BuildingRefusal | undefined {
  const nextRank = foundations[suitOf(card)] + 1;
  return rankOf(card) === nextRank
    ? undefined
    : { code: 'foundation-order', card, next: cardOf(nextRank, suitOf(card)) };
}

/** Whether no card can need this one to lie on. It is next on its foundation. */
export function isNeedlessBelow(foundations: Foundations, card: Card, canTakeBack: boolean): boolean {
  const rank = rankOf(card);
  const otherColour = isRed(card)
    ? Math.min(foundations.C, foundations.S)
    : Math.min(foundations.D, foundations.H);
  // Whatever could lie on this card, and whatever could lie on that, can go home itself instead.
  if (rank <= otherColour + 2 && rank <= foundations[TWIN_SUIT[suitOf(card)]] + 3) return true;
  // Both cards that could lie on it are home, and without take-back they stay there.
  return !canTakeBack && rank <= otherColour + 1;
}

export function countHome(foundations: Foundations): number {
  return foundations.C + foundations.D + foundations.H + foundations.S;
}

export function foundationPiles(foundations: Foundations): Pile[] {
  return SUITS.map((suit) => {
    const cards = Array.from({ length: foundations[suit] }, (_, index) => faceUp(cardOf(index + 1, suit)));
    return { id: `foundation-${suit}`, kind: 'foundation', suit, cards };
  });
}

export function foundationsProblem(foundations: Foundations): PositionProblem | undefined {
  const suit = SUITS.find((each) => ![0, ...RANKS.map((_, index) => index + 1)].includes(foundations[each]));
  return suit && { code: 'misshapen', part: `foundations.${suit}` };
}
