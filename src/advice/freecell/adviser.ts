import { type FreeCellPosition, isWon } from '../../games/freecell/position.ts';
import type { Move } from '../../games/move.ts';
import { explore } from '../../solver/freecell/explore.ts';
import { movesOf, winningMovesOf } from '../../solver/freecell/line.ts';
import { shorten } from '../../solver/freecell/shorten.ts';
import { searchNextHome } from '../../solver/freecell/stuck.ts';
import { QUICK } from '../../solver/freecell/weights.ts';
import type { Advice, AdviceOptions } from '../advice.ts';
import type { Adviser } from '../adviser.ts';
import { planOf } from './plan.ts';

const STATES = { quick: 150_000, strong: 1_000_000 };

function* advise(
  position: FreeCellPosition,
  { effort = 'quick' }: AdviceOptions,
): Generator<unknown, Advice> {
  if (isWon(position)) return { plans: [], winChance: 1, prospect: 'proven-win' };
  const { end, line } = yield* explore(position, 52, QUICK, { states: STATES[effort], bytes: 2 ** 27 });
  if (end === 'reached') {
    const moves: Move[] = yield* shorten(position, winningMovesOf(position, line));
    return { plans: [planOf(position, moves)], winChance: 1, prospect: 'proven-win' };
  }
  let moves = movesOf(position, line);
  if (moves.length === 0 && end !== 'exhausted')
    moves = movesOf(position, (yield* searchNextHome(position)).line);
  const plans = moves.length > 0 ? [planOf(position, moves)] : [];
  return end === 'exhausted'
    ? { plans, winChance: 0, prospect: 'proven-loss' }
    : { plans, winChance: 0.5, prospect: 'no-win-found' };
}

export const adviser: Adviser<FreeCellPosition, FreeCellPosition> = { advise, planOf };
