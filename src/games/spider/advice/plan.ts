import type { Plan } from '../../../advice/advice.ts';
import type { Move } from '../../../engine/move.ts';
import type { SpiderPosition } from '../position.ts';
import { advances, playedFrom } from './played.ts';
import { reasonFor } from './reasons.ts';

/** Cuts a legal line into steps of one move each. */
export function planOf(start: SpiderPosition, moves: readonly Move[]): Plan {
  const line = playedFrom(start, moves);
  return line.map((played, index) => {
    const rest = line.slice(index + 1);
    const ahead = rest.slice(0, rest.findIndex(advances) + 1 || undefined);
    return { moves: [played.move], reason: reasonFor(played, ahead), advances: advances(played) };
  });
}
