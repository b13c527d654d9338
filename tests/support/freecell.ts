import { type Card, ORDERED_DECK, rankOf, type Suit, suitOf } from '../../src/cards/card.ts';
import { Random } from '../../src/cards/random.ts';
import { shuffled } from '../../src/cards/shuffle.ts';
import type { Move } from '../../src/engine/move.ts';
import { play } from '../../src/games/freecell/play.ts';
import { deal, type FreeCellPosition, numberedDeck } from '../../src/games/freecell/position.ts';
import type { CellCount } from '../../src/games/freecell/rules.ts';
import { valueOf } from './results.ts';

export const RULES = { game: 'freecell' } as const;

export function numbered(number: number): FreeCellPosition {
  return deal(numberedDeck(number), RULES);
}

export function numberedWith(number: number, cells: CellCount): FreeCellPosition {
  return deal(numberedDeck(number), { ...RULES, cells });
}

export function after(position: FreeCellPosition, moves: readonly Move[]): FreeCellPosition {
  return moves.reduce((now, move) => valueOf(play(now, move)), position);
}

/** Columns are parted by `|`. Cards that are not named are simply absent. */
export function table(
  columns: string,
  cells = '',
  home: Partial<Record<Suit, number>> = {},
): FreeCellPosition {
  const cardsOf = (text = ''): Card[] => (text.match(/\w\w/gu) ?? []) as Card[];
  return {
    rules: RULES,
    columns: Array.from({ length: 8 }, (_, index) => cardsOf(columns.split('|')[index])),
    cells: Array.from({ length: 4 }, (_, index) => cardsOf(cells)[index] ?? null),
    foundations: { C: 0, D: 0, H: 0, S: 0, ...home },
    score: 0,
  };
}

/** A whole deck with little room: high cards fill the cells and tend to lie on the low ones, so that many are lost. */
export function cramped(seed: number): FreeCellPosition {
  return crampedWith(seed, 4);
}

export function crampedWith(seed: number, cellCount: CellCount): FreeCellPosition {
  const random = new Random(seed);
  const [C, D, H, S] = Array.from({ length: 4 }, () => random.below(3)) as [number, number, number, number];
  const foundations = { C, D, H, S };
  const left = shuffled(ORDERED_DECK, random)
    .filter((card) => rankOf(card) > foundations[suitOf(card)])
    .map((card) => ({ card, height: rankOf(card) + random.below(20) }))
    .toSorted((one, other) => one.height - other.height)
    .map(({ card }) => card);
  const cells = left.splice(-cellCount);
  const columns = Array.from({ length: 8 }, (_, column) =>
    left.filter((_card, place) => place % 8 === column),
  );
  return { rules: { ...RULES, cells: cellCount }, columns, cells, foundations, score: 0 };
}
