import type { Advice, AdviceOptions } from '../../../advice/advice.ts';
import type { Adviser } from '../../../advice/adviser.ts';
import { provenLoss, provenWin } from '../../../advice/known-cards.ts';
import { budgetOf } from '../../../solver/options.ts';
import { type FreeCellPosition, isWon } from '../position.ts';
import { searchWin } from '../solver/decide.ts';
import { movesOf, winningMovesOf } from '../solver/line.ts';
import { shorten, SHORTENING_STATES } from '../solver/shorten.ts';
import { searchNextHome } from '../solver/stuck.ts';
import { otherLines } from './other-lines.ts';
import { planOf } from './plan.ts';

const STATES = {
  quick: { deciding: 30_000, shortening: SHORTENING_STATES },
  strong: { deciding: 300_000, shortening: 8 * SHORTENING_STATES },
};
/** A search that was cut short says nothing either way. */
const UNDECIDED_CHANCE = 0.5;

/** Every card is open, so the view is the position and the seed has nothing to pick. */
function* advise(
  position: FreeCellPosition,
  { effort = 'quick', wantsOthers }: AdviceOptions,
): Generator<unknown, Advice> {
  if (isWon(position)) return provenWin([]);
  const { deciding, shortening } = STATES[effort];
  const { end, line } = yield* searchWin(position, budgetOf(deciding));
  const isWin = end === 'reached';
  let best = isWin
    ? yield* shorten(position, winningMovesOf(position, line), shortening)
    : movesOf(position, line);
  if (best.length === 0 && end !== 'exhausted')
    best = movesOf(position, (yield* searchNextHome(position)).line);

  const lines = best.length > 0 ? [best] : [];
  if (wantsOthers && best.length > 0) lines.push(...(yield* otherLines(position, best[0]!, isWin)));
  const plans = lines.map((moves) => planOf(position, moves));
  if (isWin) return provenWin(plans);
  if (end === 'exhausted') return provenLoss(plans);
  return { plans, winChance: UNDECIDED_CHANCE, otherChances: [], prospect: 'no-win-found' };
}

export const adviser: Adviser<FreeCellPosition, FreeCellPosition> = { advise, planOf };
