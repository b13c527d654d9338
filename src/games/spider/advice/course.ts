// Chooses a hint's line from what the lookahead and the solver find.
import type { Prospect } from '../../../advice/advice.ts';
import { isWon, type SpiderPosition, viewOf } from '../position.ts';
import { Board } from '../solver/board.ts';
import { BLIND_WEIGHTS } from '../solver/weights.ts';
import type { Effort } from './effort.ts';
import { isAllSeen, verdictOn, winningLineAmong, winningWalk } from './endgame.ts';
import { straightToEnd } from './line-order.ts';
import { Lookahead } from './lookahead.ts';
import { seenLayout } from './seen.ts';

/** A line that ends in a finished suit is checked by the solver, which takes about as long as this many positions. */
const CHECKING_WORK = 40;

export interface Course {
  /** It is empty if no move was found to lead on. */
  readonly line: readonly number[];
  /** All that were found, the best first. */
  readonly rivals: Iterable<readonly number[]>;
  readonly prospect: Prospect;
}

/**
 * The line is of the first kind that can be had: the lookahead's best that the solver wins from, the solver's own
 * walk, the lookahead's best, or tidying. Its first move never leaves only a later kind, and within a kind a measure
 * falls (see `lookahead.ts` and `leading-on.ts`). So no mix of them circles either.
 */
export function* courseFrom(position: SpiderPosition, effort: Effort): Generator<unknown, Course> {
  if (isWon(position)) return { line: [], rivals: [], prospect: 'proven-win' };
  const layout = seenLayout(viewOf(position));
  const board = new Board(layout, BLIND_WEIGHTS);
  if (board.isStranded) return { line: [], rivals: [], prospect: 'proven-loss' };

  const isOpen = isAllSeen(position);
  const reach = { ...effort, perEnding: isOpen ? CHECKING_WORK : 0 };
  const { lines, tidying, ranOut } = yield* new Lookahead(layout).search(reach);
  const [best] = lines;
  if (best === undefined && !ranOut) return { line: [], rivals: [], prospect: 'proven-loss' };
  if (!isOpen) {
    const rivals = { [Symbol.iterator]: () => straightToEnd(lines) };
    const [line = tidying] = rivals;
    return { line, rivals, prospect: best === undefined ? 'no-win-found' : 'hidden' };
  }

  const verdict = yield* verdictOn(position, effort.states);
  if (verdict === 'unwinnable') return { line: best ?? [], rivals: lines, prospect: 'proven-loss' };
  const win = (yield* winningLineAmong(position, lines)) ?? (yield* winningWalk(position, effort.states));
  if (win !== undefined) return { line: win, rivals: [], prospect: 'proven-win' };
  return { line: best ?? tidying, rivals: lines, prospect: 'no-win-found' };
}
