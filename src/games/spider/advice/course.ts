// Chooses a hint's line from what the searches and the solver find.
import type { Prospect } from '../../../advice/advice.ts';
import { isWon } from '../position.ts';
import { Chooser } from './chooser.ts';
import { isAllSeen, verdictOn, winningLineAmong, winningWalk } from './endgame.ts';
import { straightToEnd } from './line-order.ts';
import { outlookInRings } from './rings.ts';
import type { Thinking } from './thinking.ts';

/** A line that ends in a finished suit is checked by the solver, which takes about as long as this many positions. */
const CHECKING_WORK = 40;
const MOST_RIVALS = 16;

export interface Course {
  /** It is empty if no move was found to lead on. */
  readonly line: readonly number[];
  /** Others that were found, the best first. */
  readonly rivals: Iterable<readonly number[]>;
  readonly prospect: Prospect;
}

const LOST: Course = { line: [], rivals: [], prospect: 'proven-loss' };

/**
 * The line is of the first kind that can be had. With cards hidden they are each chooser's, the best in rings, and
 * tidying; with none, the best in rings that the solver wins from, the solver's own walk, and then the same last two.
 * A line's first move never leaves only a later kind, and no kind circles by itself. So no mix of them does.
 */
export function* courseOf(thinking: Thinking, wantsRivals = false): Generator<unknown, Course> {
  const { position, table, trials, effort } = thinking;
  if (isWon(position)) return { line: [], rivals: [], prospect: 'proven-win' };
  if (table.board.isStranded) return LOST;
  if (isAllSeen(position)) return yield* openCourse(thinking);

  for (const choosing of effort.choosing) {
    const chooser = new Chooser(table, trials, choosing);
    const line = yield* chooser.lineFrom(table.start);
    if (line === undefined) continue;
    const entries = wantsRivals ? yield* chooser.entriesFrom(table.start, MOST_RIVALS) : [];
    return { line, rivals: entries.map((entry) => entry.line), prospect: 'hidden' };
  }

  const { lines, tidying, ranOut } = yield* outlookInRings(table, effort.rings);
  const [best] = lines;
  if (best !== undefined) return { line: straightToEnd(best), rivals: lines, prospect: 'hidden' };
  return ranOut ? { line: tidying, rivals: [], prospect: 'no-win-found' } : LOST;
}

function* openCourse({ position, table, effort }: Thinking): Generator<unknown, Course> {
  const { lines, tidying, ranOut } = yield* outlookInRings(table, {
    ...effort.rings,
    perEnding: CHECKING_WORK,
  });
  const [best] = lines;
  if (best === undefined && !ranOut) return LOST;
  const verdict = yield* verdictOn(position, effort.states);
  if (verdict === 'unwinnable') return { line: best ?? [], rivals: lines, prospect: 'proven-loss' };
  const win = (yield* winningLineAmong(position, lines)) ?? (yield* winningWalk(position, effort.states));
  if (win !== undefined) return { line: win, rivals: [], prospect: 'proven-win' };
  return { line: best ?? tidying, rivals: lines, prospect: 'no-win-found' };
}
