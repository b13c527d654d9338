import { PLAY_CHECKS, type PlayOptions } from '../advice/advice.ts';
import { REVIEW_BUDGET } from '../advice/fate.ts';
import { reviewLine } from '../advice/review.ts';
import { fail } from '../cards/result.ts';
import type { Game } from '../engine/game.ts';
import { playLine } from '../engine/line.ts';
import type { Move } from '../engine/move.ts';
import type { Position } from '../engine/position.ts';
import { type Language, LANGUAGES } from '../engine/words.ts';
import { checkEach, oneOf } from '../solver/check-options.ts';
import { STATE_COUNT } from '../solver/options.ts';
import { withoutPauses } from '../solver/slices.ts';
import { describeProblem } from '../wording/describe-problem.ts';
import { reviewOf } from '../wording/review-report.ts';
import { checkArguments } from './arguments.ts';
import { checkPosition } from './check-position.ts';
import { gameOf } from './lookup.ts';
import { firstMalformed } from './refereeing.ts';
import type { Review } from './released-types.ts';

export interface ReviewOptions {
  /** For each position that the solver is asked about. */
  readonly maxStates?: number;
  /** The play that the moves are measured against. It is `natural` unless given, unlike a hint's. */
  readonly style?: PlayOptions['style'];
  readonly language?: Language;
}

/** Whether a game could be won, the move that lost it, its mistakes and its accuracy. Throws a RangeError for an illegal move. */
export function review(first: Position, moves: readonly Move[], options: ReviewOptions = {}): Review {
  checkPosition(first);
  checkEach(
    options,
    { maxStates: STATE_COUNT, style: PLAY_CHECKS.style, language: oneOf(LANGUAGES) },
    'A review',
    "{ language: 'nb' }",
  );
  const { maxStates = REVIEW_BUDGET.states, style = 'natural', language = 'en' } = options;
  const game = gameOf(first.rules);
  const positions = positionsAlong(game, first, moves);
  const budget = { ...REVIEW_BUDGET, states: maxStates };
  const findings = withoutPauses(reviewLine(game, { positions, moves, style }, budget));
  return reviewOf(game, findings, positions, moves, language) as Review;
}

function positionsAlong(game: Game, first: Position, moves: readonly Move[]): Position[] {
  checkArguments({ moves });
  const malformed = firstMalformed(moves);
  const line = malformed ? fail(malformed) : playLine(game, first, moves);
  if (!line.ok) throw new RangeError(describeProblem(line.error, 'en', [game]));
  return line.value;
}
