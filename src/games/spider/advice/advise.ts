import { type Advice, type AdviceOptions, MOST_PLANS, type PlayOptions } from '../../../advice/advice.ts';
import type { RankedMove } from '../../../advice/ranking.ts';
import type { SpiderView } from '../position.ts';
import { replayed } from '../solver/line.ts';
import { type Course, courseFrom } from './course.ts';
import { EFFORT } from './effort.ts';
import { planOf } from './plan.ts';
import { Ranker } from './rank.ts';
import { seenPosition } from './seen.ts';

const FIRST_SEED = 0;
/** Further down the list, the lines are the best ones again with a detour in front. */
const MOST_RIVALS = 200;

function withRivals({ line, rivals }: Course): (readonly number[])[] {
  const lines = [line];
  let tried = 0;
  for (const rival of rivals) {
    if (lines.length === MOST_PLANS || ++tried > MOST_RIVALS) break;
    if (lines.every(([first]) => first !== rival[0])) lines.push(rival);
  }
  return lines;
}

export function* advise(
  view: SpiderView,
  { effort = 'quick', seed = FIRST_SEED, wantsOthers }: AdviceOptions,
): Generator<unknown, Advice> {
  const position = seenPosition(view);
  const course = yield* courseFrom(position, EFFORT[effort].hint);
  const ranker = new Ranker(position, course, seed);
  const outcome = { winChance: ranker.hintedChance, prospect: course.prospect };
  if (course.line.length === 0) return { plans: [], otherChances: [], ...outcome };

  const lines = wantsOthers ? withRivals(course) : [course.line];
  const [best, ...others] = lines.map((line) => replayed(position, line).moves);
  const ranking = others.length > 0 ? yield* ranker.ranking(EFFORT[effort].other) : [];
  const ranked = others
    .map((moves) => ({ moves, ...ranking.find(({ move }) => move === moves[0])! }))
    .toSorted((one, other) => one.place - other.place);
  return {
    plans: [best!, ...ranked.map(({ moves }) => moves)].map((moves) => planOf(position, moves)),
    otherChances: ranked.map(({ winChance }) => winChance),
    ...outcome,
  };
}

export function* rank(
  view: SpiderView,
  { effort = 'quick', seed = FIRST_SEED }: PlayOptions,
  report?: (soFar: RankedMove[]) => void,
): Generator<unknown, RankedMove[]> {
  if (report && effort !== 'quick') report(yield* rank(view, { seed }, report));
  const [position, { hint, other }] = [seenPosition(view), EFFORT[effort]];
  const course = yield* courseFrom(position, hint);
  const ranker = new Ranker(position, course, seed);
  if (course.prospect !== 'proven-win') return yield* ranker.ranking(other);
  // Next to a proven win, the other moves deserve proofs as well.
  if (report) report(yield* ranker.ranking(other));
  return yield* ranker.ranking(hint);
}
