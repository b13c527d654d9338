// A move as one number: the card, the pile that it goes to, and how many times the stock is turned first.
import { ORDERED_DECK } from '../../cards/card.ts';
import { cardMove, DRAW, type Move, movedCard, targetOf } from '../../engine/move.ts';
import { indexOf, NONE } from './tables.ts';

export type Step = number;

/** In place of a pile. */
export const HOME = 31;
export const STOCK = 30;
export const DRAW_STEP: Step = stepOf(NONE, STOCK);

export function stepOf(card: number, target: number, turns = 0): Step {
  return card | (target << 6) | (turns << 11);
}

export function cardIn(step: Step): number {
  return step & 63;
}

export function targetIn(step: Step): number {
  return (step >> 6) & 31;
}

export function turnsIn(step: Step): number {
  return step >> 11;
}

export function movesOf(line: readonly Step[]): Move[] {
  return line.flatMap((step) => {
    if (step === DRAW_STEP) return DRAW;
    const move = cardMove(ORDERED_DECK[cardIn(step)]!, targetIn(step) === HOME ? 'f' : targetIn(step) + 1);
    return [...Array<Move>(turnsIn(step)).fill(DRAW), move];
  });
}

export function stepFor(move: Move): Step {
  if (move === DRAW) return DRAW_STEP;
  const target = targetOf(move);
  return stepOf(indexOf(movedCard(move)), target === 'f' ? HOME : target - 1);
}
