import { type Advice, type AdviceOptions, MOST_PLANS, type PlayOptions } from '../../../advice/advice.ts';
import type { Weights } from '../../../advice/network/weights.ts';
import type { RankedMove } from '../../../advice/ranking.ts';
import type { SpiderView } from '../position.ts';
import { replayed } from '../solver/line.ts';
import { type Course, courseOf } from './course.ts';
import { planOf } from './plan.ts';
import { Ranker } from './rank.ts';
import { thinkingOn } from './thinking.ts';

const UNJUDGED = 0.5;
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
  weights: Weights,
  options: AdviceOptions,
  report?: (best: Advice) => void,
): Generator<unknown, Advice> {
  const thinking = thinkingOn(view, weights, options);
  const { position, effort } = thinking;
  const course = yield* courseOf(thinking, options.wantsOthers);
  const ranker = new Ranker(thinking, course);
  const skipsChance = options.wantsChance === false && course.prospect === 'hidden';
  const outcome = {
    winChance: skipsChance ? UNJUDGED : yield* ranker.hintedChance(),
    prospect: course.prospect,
  };
  if (course.line.length === 0) return { plans: [], otherChances: [], ...outcome };

  const lines = options.wantsOthers ? withRivals(course) : [course.line];
  const [best, ...others] = lines.map((line) => replayed(position, line).moves);
  const bestPlan = planOf(position, best!);
  report?.({ plans: [bestPlan], otherChances: [], ...outcome });
  const ranking = others.length > 0 ? yield* ranker.ranking(effort.others.states) : [];
  const ranked = others
    .map((moves) => ({ moves, ...ranking.find(({ move }) => move === moves[0])! }))
    .toSorted((one, other) => one.place - other.place);
  return {
    plans: [bestPlan, ...ranked.map(({ moves }) => planOf(position, moves))],
    otherChances: ranked.map(({ winChance }) => winChance),
    ...outcome,
  };
}

export function* rank(
  view: SpiderView,
  weights: Weights,
  { effort = 'quick', seed }: PlayOptions,
  report?: (soFar: RankedMove[]) => void,
): Generator<unknown, RankedMove[]> {
  if (report && effort !== 'quick') report(yield* rank(view, weights, { seed }, report));
  const thinking = thinkingOn(view, weights, { effort, seed });
  const { states, others } = thinking.effort;
  const course = yield* courseOf(thinking);
  const ranker = new Ranker(thinking, course);
  if (course.prospect !== 'proven-win') return yield* ranker.ranking(others.states);
  // Next to a proven win, the other moves deserve proofs as well.
  if (report) report(yield* ranker.ranking(others.states));
  return yield* ranker.ranking(states);
}
