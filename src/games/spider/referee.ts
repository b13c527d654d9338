import { cardsProblem } from '../../engine/pile.ts';
import type { PositionProblem } from '../../engine/position-problem.ts';
import type { Referee } from '../../engine/referee.ts';
import type { Refusal } from './codes.ts';
import { outline, setUp } from './layout.ts';
import { piles } from './piles.ts';
import { legalMoves, play } from './play.ts';
import {
  COLUMN_COUNT,
  deal,
  isWon,
  numberedDeck,
  runStart,
  SET_SIZE,
  type SpiderPosition,
  type SpiderView,
  viewOf,
} from './position.ts';
import { spiderCards } from './rules.ts';

function whyImpossible(position: SpiderPosition): PositionProblem | undefined {
  const { rules, columns, stock, finished } = position;
  const isTopHidden = columns.some(({ faceDown, faceUp }) => faceDown.length > 0 && faceUp.length === 0);
  const holdsSet = columns.some(({ faceUp }) => faceUp.length - runStart(faceUp) >= SET_SIZE);
  if (columns.length !== COLUMN_COUNT || isTopHidden || holdsSet)
    return { code: 'misshapen', part: 'columns' };
  if (stock.length % COLUMN_COUNT !== 0 || stock.length > 5 * COLUMN_COUNT)
    return { code: 'misshapen', part: 'stock' };
  if (finished.length % SET_SIZE !== 0) return { code: 'misshapen', part: 'finished' };
  return cardsProblem(piles(position), spiderCards(rules));
}

export const referee: Referee<SpiderPosition, SpiderView, Refusal> = {
  notation: /^(?:d|(?:\d+:)?\w\w-\d+)$/u,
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
