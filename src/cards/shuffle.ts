import { type Card, ORDERED_DECK } from './card.ts';
import { Random, uniformBelow } from './random.ts';

export const LAST_DEAL_NUMBER = 999_999_999;

export function isDealNumber(value: number, last = LAST_DEAL_NUMBER): boolean {
  return Number.isInteger(value) && value >= 1 && value <= last;
}

/** Fisher and Yates's shuffle, from the last item down. */
export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const chosen = random.below(last + 1);
    [order[last], order[chosen]] = [order[chosen]!, order[last]!];
  }
  return order;
}

export function checkDealNumber(dealNumber: number, last = LAST_DEAL_NUMBER): void {
  if (!isDealNumber(dealNumber, last)) {
    throw new RangeError(`A deal number is a whole number from 1 to ${last}, not ${dealNumber}`);
  }
}

/** The deck of a numbered deal: the same on every platform and in every release. */
export function numberedDeck(dealNumber: number): Card[] {
  checkDealNumber(dealNumber);
  return shuffled(ORDERED_DECK, new Random(dealNumber));
}

/** A deal number from the platform's secure random source. */
export function randomDealNumber(): number {
  return 1 + uniformBelow(LAST_DEAL_NUMBER, () => crypto.getRandomValues(new Uint32Array(1))[0]!);
}
