import { type Advice, type AdviceOptions, MOST_PLANS, type PlayOptions } from '../../../advice/advice.ts';
import type { Adviser } from '../../../advice/adviser.ts';
import { provenLoss, provenWin } from '../../../advice/known-cards.ts';
import { rankByProof } from '../../../advice/proven-ranking.ts';
import type { RankedMove } from '../../../advice/ranking.ts';
import { isWon, type PyramidPosition, type PyramidView } from '../position.ts';
import { isLocked } from './covers.ts';
import { imagine, rankByGuessing, unseenCards } from './guessing.ts';
import { adviseKnowing, proofsOf } from './knowing.ts';
import { planOf } from './plan.ts';

const EFFORT = {
  quick: { guesses: 16, states: 80_000, beamWidth: 200 },
  strong: { guesses: 160, states: 5_000_000, beamWidth: 1500 },
};

/** Where only the pyramid counts, there is no use in turning on once it is locked. */
function isOver(position: PyramidPosition): boolean {
  return position.rules.clear === 'pyramid' && isLocked(position);
}

function* advise(
  view: PyramidView,
  { effort = 'quick', seed = 0, wantsOthers = false }: AdviceOptions,
): Generator<unknown, Advice> {
  const unseen = unseenCards(view);
  const position = imagine(view, unseen);
  if (isWon(position)) return provenWin([]);
  if (isOver(position)) return provenLoss([]);
  if (unseen.length === 0) return yield* adviseKnowing(position, EFFORT[effort], wantsOthers);

  const { guesses } = EFFORT[effort];
  const ranking = yield* rankByGuessing(view, { guesses, seed, wantsAll: wantsOthers });
  const offered = ranking.slice(0, wantsOthers ? MOST_PLANS : 1);
  return {
    plans: offered.map(({ move }) => planOf(position, [move])),
    winChance: offered[0]!.winChance,
    otherChances: offered.slice(1).map(({ winChance }) => winChance),
    prospect: 'hidden',
  };
}

function rank(
  view: PyramidView,
  { effort = 'quick', seed = 0 }: PlayOptions,
  report?: (soFar: RankedMove[]) => void,
): Generator<unknown, RankedMove[]> {
  const unseen = unseenCards(view);
  const position = imagine(view, unseen);
  if (unseen.length > 0 && !isOver(position))
    return rankByGuessing(view, { guesses: EFFORT[effort].guesses, seed, wantsAll: true }, report);
  const proofs = proofsOf(position, EFFORT[effort]);
  return rankByProof(proofs, advise(view, { effort, wantsOthers: true }), report);
}

export const adviser = { advise, rank, planOf } satisfies Adviser<PyramidPosition, PyramidView>;
