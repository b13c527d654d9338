import { foundationsProblem } from '../../engine/building.ts';
import { cardsProblem } from '../../engine/pile.ts';
import type { PositionProblem } from '../../engine/position-problem.ts';
import type { Referee } from '../../engine/referee.ts';
import type { Refusal } from './codes.ts';
import { outline, setUp } from './layout.ts';
import { piles } from './piles.ts';
import { legalMoves, play } from './play.ts';
import { COLUMN_COUNT, deal, type FreeCellPosition, isWon, numberedDeck } from './position.ts';
import { cellCountOf } from './rules.ts';

function whyImpossible(position: FreeCellPosition): PositionProblem | undefined {
  if (position.columns.length !== COLUMN_COUNT) return { code: 'misshapen', part: 'columns' };
  if (position.cells.length !== cellCountOf(position.rules)) return { code: 'misshapen', part: 'cells' };
  return foundationsProblem(position.foundations) ?? cardsProblem(piles(position));
}

export const referee: Referee<FreeCellPosition, FreeCellPosition, Refusal> = {
  notation: /^\w\w-(?:f|\d+|c[1-4]?)$/u,
  numberedDeck,
  deal,
  outline,
  setUp,
  legalMoves,
  play,
  isWon,
  whyImpossible,
  viewOf: (position) => position,
  piles,
};
