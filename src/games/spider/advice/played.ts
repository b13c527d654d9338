// A line's moves, each with the table before and after it.
import { DRAW, type Move } from '../../../engine/move.ts';
import type { SpiderPosition } from '../position.ts';
import { after, codeOf } from '../solver/line.ts';

export interface Played {
  readonly move: Move;
  readonly code: number;
  readonly before: SpiderPosition;
  readonly now: SpiderPosition;
}

export function playedFrom(start: SpiderPosition, moves: readonly Move[]): Played[] {
  let now = start;
  return moves.map((move) => {
    const before = now;
    now = after(before, move);
    return { move, code: codeOf(before, move), before, now };
  });
}

function hiddenCards({ columns }: SpiderPosition): number {
  return columns.reduce((count, { faceDown }) => count + faceDown.length, 0);
}

export function turnsCard({ before, now }: Played): boolean {
  return hiddenCards(now) < hiddenCards(before);
}

export function finishesSet({ before, now }: Played): boolean {
  return now.finished.length > before.finished.length;
}

/** None of these can be undone by later moves. */
export function advances(played: Played): boolean {
  return played.move === DRAW || turnsCard(played) || finishesSet(played);
}
