import { type Card, ORDERED_DECK } from '../../src/cards/card.ts';
import { Random } from '../../src/cards/random.ts';
import { numberedDeck } from '../../src/cards/shuffle.ts';
import type { Move } from '../../src/engine/move.ts';
import { legalMoves, play } from '../../src/games/pyramid/play.ts';
import { deal, type PyramidPosition } from '../../src/games/pyramid/position.ts';
import type { PyramidRules } from '../../src/games/pyramid/rules.ts';

export const RULE_SETS = (['pyramid', 'all'] as const).flatMap((clear) =>
  ([3, 1] as const).map((passes): PyramidRules => ({ game: 'pyramid', passes, clear })),
);
export const USUAL = RULE_SETS[0]!;
export const NO_LIMIT = { states: Infinity, bytes: Infinity };

const cards = (text: string): Card[] => (text === '' ? [] : (text.split(' ') as Card[]));

export function played(start: PyramidPosition, moves: readonly Move[]): PyramidPosition {
  return moves.reduce((position, move) => {
    const result = play(position, move);
    if (!result.ok) throw new Error(`${move}: ${result.error.code}`);
    return result.value;
  }, start);
}

/** The top rows of a pyramid, a stock and a waste. All other cards have been removed. */
export function table(top: string, stock: string, waste = '', rules = USUAL): PyramidPosition {
  const pyramid = Array.from({ length: 28 }, (_, spot) => cards(top)[spot] ?? null);
  const removed = ORDERED_DECK.filter((card) => ![top, stock, waste].some((pile) => pile.includes(card)));
  return { ...deal([], rules), pyramid, removed, stock: cards(stock), waste: cards(waste) };
}

/** Eighteen cards of five ranks, some random moves into their game. */
export function smallPosition(seed: number, rules: PyramidRules): PyramidPosition {
  const random = new Random(seed);
  const deck = numberedDeck(seed).filter((card) => /[AQ67].|K[CD]/u.test(card));
  let position = table(deck.slice(0, 10).join(' '), deck.slice(10).join(' '), '', rules);
  for (let left = random.below(16); left > 0; left--) {
    const moves = legalMoves(position);
    if (moves.length > 0) position = played(position, [moves[random.below(moves.length)]!]);
  }
  return position;
}
