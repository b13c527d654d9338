import { ok, type Result } from '../../cards/result.ts';
import type { Start } from '../../games/line.ts';
import type { DealProblem } from '../deal-problem.ts';
import { cardsIn, type Grid, type PlacedCard } from './grid.ts';

export type Reading = Result<Start, DealProblem>;

/** The ways in which one game's table is written. */
export interface Shapes {
  /** The deal, or why it cannot be told. Nothing, if the grid is not this game's. The cards are not checked. */
  read(grid: Grid): Reading | undefined;
  /** Whether a grid that is no fresh deal still looks like this game. */
  resembles(grid: Grid): boolean;
  /** Whether lines that pass for a deck in dealing order may be this game's table after all. */
  mayBePiled?(grid: Grid): boolean;
}

export function dealOf(...parts: (readonly PlacedCard[])[]): Reading {
  return ok({ kind: 'deck', deck: cardsIn(parts.flat()) });
}
