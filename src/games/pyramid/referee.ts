import { numberedDeck } from '../../cards/shuffle.ts';
import { cardsProblem } from '../../engine/pile.ts';
import type { PositionProblem } from '../../engine/position-problem.ts';
import type { Referee } from '../../engine/referee.ts';
import type { Refusal } from './codes.ts';
import { outline, setUp } from './layout.ts';
import { piles } from './piles.ts';
import { legalMoves, play } from './play.ts';
import { deal, isCovered, isWon, type PyramidPosition, type PyramidView, SPOTS, viewOf } from './position.ts';

function whyImpossible(position: PyramidPosition): PositionProblem | undefined {
  const { rules, pyramid, stock, waste, pass } = position;
  const hasHole = pyramid.some((card, spot) => card === null && isCovered(pyramid, spot));
  if (pyramid.length !== SPOTS || hasHole) return { code: 'misshapen', part: 'pyramid' };
  if (stock.length + waste.length > 52 - SPOTS)
    return { code: 'stock-too-large', count: stock.length + waste.length };
  if (!Number.isInteger(pass) || pass < 1 || pass > rules.passes) return { code: 'no-such-pass', pass };
  return cardsProblem(piles(position));
}

export const referee: Referee<PyramidPosition, PyramidView, Refusal> = {
  notation: /^(?:d|\w\w-(?:f|\w[CDHS]))$/u,
  numberedDeck,
  deal,
  outline,
  setUp,
  legalMoves,
  play,
  isWon,
  whyImpossible,
  viewOf,
  piles,
};
