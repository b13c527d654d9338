import { rulesOf } from '../../src/games/books.ts';
import { type Card, ORDERED_DECK, rankOf, type Suit, suitOf } from '../../src/cards/card.ts';
import type { Random } from '../../src/cards/random.ts';
import { shuffled } from '../../src/cards/shuffle.ts';
import { playLine } from '../../src/engine/line.ts';
import type { Move } from '../../src/engine/move.ts';
import { parseMoves } from '../../src/formats/moves.ts';
import { klondikeRules } from '../../src/games/klondike/book.ts';
import { legalMoves } from '../../src/games/klondike/legality.ts';
import { play } from '../../src/games/klondike/play.ts';
import { cardsHome, type KlondikePosition } from '../../src/games/klondike/position.ts';
import { DRAWS, type KlondikeRules, PASSES } from '../../src/games/klondike/rules.ts';
import { gameOf } from '../../src/library/lookup.ts';
import { valueOf } from './results.ts';

/** The twelve combinations of draw, passes and take-back. */
export const RULE_SETS = DRAWS.flatMap((draw) =>
  PASSES.flatMap((passes) => [false, true].map((takeBack) => klondikeRules({ draw, passes, takeBack }))),
);

export interface Sketch extends Partial<KlondikeRules> {
  /** From the bottom up, with any face-down cards before a bar: `2C 9D | 8H 7S`. */
  columns?: string[];
  /** The top card of each foundation that has one. */
  home?: string;
  stock?: string;
  waste?: string;
  pass?: number;
  score?: number;
}

const cardsIn = (text: string) => (text.match(/\w+/g) ?? []) as Card[];

/** A position with only the cards that a test is about. */
export function sketch(parts: Sketch): KlondikePosition {
  const { columns = [], home = '', stock = '', waste = '', pass = 1, score = 0, ...rules } = parts;
  const foundations = { C: 0, D: 0, H: 0, S: 0 };
  for (const card of cardsIn(home)) foundations[suitOf(card)] = rankOf(card);
  return {
    rules: klondikeRules(rules),
    columns: Array.from({ length: 7 }, (_, index) => {
      const [faceUp, faceDown = ''] = (columns[index] ?? '').split('|').toReversed();
      return { faceDown: cardsIn(faceDown), faceUp: cardsIn(faceUp) };
    }),
    foundations,
    stock: cardsIn(stock),
    waste: cardsIn(waste),
    pass,
    score,
    mostHome: cardsHome({ foundations }),
  };
}

export function after(position: KlondikePosition, moves: string | readonly Move[]): KlondikePosition {
  const line = typeof moves === 'string' ? valueOf(parseMoves(moves)) : moves;
  return valueOf(playLine(gameOf(position.rules), position, line)).at(-1)!;
}

/** Up to `length` legal moves chosen at random, each with the positions on either side of it. */
export function* randomPlay(first: KlondikePosition, random: Random, length: number) {
  let before = first;
  for (let count = 0; count < length; count++) {
    const moves = legalMoves(before);
    if (moves.length === 0) return;
    const move = moves[random.below(moves.length)];
    const position = valueOf(play(before, move));
    yield { before, move, position };
    before = position;
  }
}

/** A whole deck late in a game: foundations about `height` high, and the rest spread at random. */
export function latePosition(rules: KlondikeRules, random: Random, height: number): KlondikePosition {
  const near = () => Math.min(12, Math.max(0, height - 2 + random.below(5)));
  const foundations: Record<Suit, number> = { C: near(), D: near(), H: near(), S: near() };
  const rest = shuffled(ORDERED_DECK, random).filter((card) => rankOf(card) > foundations[suitOf(card)]);
  const stock = rest.splice(0, random.below(Math.min(10, rest.length)));
  const piles = Array.from({ length: 7 }, (): Card[] => []);
  const pilesInUse = 3 + random.below(5);
  for (const card of rest) piles[random.below(pilesInUse)].push(card);
  const columns = piles.map((cards) => ({ faceDown: cards.slice(0, -1), faceUp: cards.slice(-1) }));
  return { ...sketch(rules), columns, foundations, stock, mostHome: cardsHome({ foundations }) };
}

export function hiddenCount({ columns }: KlondikePosition): number {
  return columns.reduce((sum, { faceDown }) => sum + faceDown.length, 0);
}

export const winnableDealOf = (game) =>
  gameOf({ game })
    .winnableDeals(rulesOf({ game }), 'easy')
    .find((number) => number >= 3);
