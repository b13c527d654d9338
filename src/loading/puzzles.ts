import type { PuzzleShelf } from '../engine/puzzles.ts';
import type { RuleBook } from '../engine/rule-book.ts';

/** For a game that has puzzles. */
export async function loadShelf({ game }: RuleBook): Promise<PuzzleShelf> {
  return ((await import(`../games/${game}/puzzles/shelf.ts`)) as { shelf: PuzzleShelf }).shelf;
}
