import type { Advice, AdviceOptions } from '../../../advice/advice.ts';
import type { Adviser } from '../../../advice/adviser.ts';
import { provenLoss, provenWin } from '../../../advice/known-cards.ts';
import { rankByProof } from '../../../advice/proven-ranking.ts';
import { type FreeCellPosition, isWon } from '../position.ts';
import { bestLine } from './best-line.ts';
import { effortFor } from './effort.ts';
import { otherLines } from './other-lines.ts';
import { planOf } from './plan.ts';
import { proofsOf, UNDECIDED_CHANCE } from './proofs.ts';

/** Every card is open, so the view is the position and the seed has nothing to pick. */
function* advise(
  position: FreeCellPosition,
  { effort = 'quick', wantsOthers }: AdviceOptions,
): Generator<unknown, Advice> {
  if (isWon(position)) return provenWin([]);
  const { moves, prospect } = yield* bestLine(position, effortFor(position.rules, effort));
  const lines = moves.length > 0 ? [moves] : [];
  if (wantsOthers && moves.length > 0)
    lines.push(...(yield* otherLines(position, moves[0]!, prospect === 'proven-win')));
  const plans = lines.map((line) => planOf(position, line));
  if (prospect === 'proven-win') return provenWin(plans);
  if (prospect === 'proven-loss') return provenLoss(plans);
  const otherChances = plans.slice(1).map(() => UNDECIDED_CHANCE);
  return { plans, winChance: UNDECIDED_CHANCE, otherChances, prospect };
}

export const adviser = {
  advise,
  planOf,
  rank: (position, { effort = 'quick' }, report?) =>
    rankByProof(
      proofsOf(position, effortFor(position.rules, effort)),
      advise(position, { effort, wantsOthers: true }),
      report,
    ),
} satisfies Adviser<FreeCellPosition, FreeCellPosition>;
