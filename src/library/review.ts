import { reviewLine } from '../advice/review.ts';
import { REVIEW_BUDGET } from '../advice/fate.ts';
import { isMove } from '../formats/moves.ts';
import { playLine } from '../games/line.ts';
import type { Move } from '../games/move.ts';
import type { Position } from '../games/registry.ts';
import { checkEach, oneOf } from '../solver/check-options.ts';
import { STATE_COUNT } from '../solver/options.ts';
import { withoutPauses } from '../solver/slices.ts';
import { describeProblem, type Language, LANGUAGES } from '../wording/language.ts';
import { type Review, reviewOf } from '../wording/review.ts';
import { checkArguments } from './arguments.ts';
import { checkPosition } from './check-position.ts';

export interface ReviewOptions {
  /** For each position that the solver is asked about. */
  readonly maxStates?: number;
  readonly language?: Language;
}

/** Whether a game could be won, the move that lost it, and its mistakes. Throws a RangeError for an illegal move. */
export function review(first: Position, moves: readonly Move[], options: ReviewOptions = {}): Review {
  checkPosition(first);
  checkEach(
    options,
    { maxStates: STATE_COUNT, language: oneOf(LANGUAGES) },
    'A review',
    "{ language: 'nb' }",
  );
  const { maxStates = REVIEW_BUDGET.states, language = 'en' } = options;
  const positions = positionsAlong(first, moves);
  const budget = { ...REVIEW_BUDGET, states: maxStates };
  const findings = withoutPauses(reviewLine({ positions, moves }, budget));
  return reviewOf(findings, positions, moves, language);
}

function positionsAlong(first: Position, moves: readonly Move[]): Position[] {
  checkArguments({ moves });
  const malformed = moves.findIndex((move) => !isMove(move));
  if (malformed >= 0) {
    throw new RangeError(
      describeProblem({ code: 'not-a-move', text: String(moves[malformed]), number: malformed + 1 }),
    );
  }
  const line = playLine(first, moves);
  if (!line.ok) throw new RangeError(describeProblem(line.error));
  return line.value;
}
