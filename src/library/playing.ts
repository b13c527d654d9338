import type { Card } from '../cards/card.ts';
import type { Result } from '../cards/result.ts';
import type { Move } from '../engine/move.ts';
import type { MoveProblem } from '../formats/moves.ts';
import { rulesOf } from '../games/books.ts';
import { checkArguments, isFromList } from './arguments.ts';
import { gameOf } from './lookup.ts';
import { dealWith, refereeing } from './refereeing.ts';
import type {
  AnyPosition,
  AnyView,
  FirstGame,
  GameId,
  IllegalLine,
  IllegalMove,
  PositionOf,
  SomeRules,
  ViewOf,
} from './released-types.ts';

const rulesAlone = refereeing(gameOf);

/** The first position of a numbered deal or of a deck. Throws a RangeError that names a bad deal or rule. */
export function deal<Game extends GameId = FirstGame>(
  source: number | readonly Card[],
  rules?: SomeRules<Game>,
): PositionOf<Game> {
  checkArguments(isFromList(arguments) ? { source } : { source, rules });
  const allRules = rulesOf(rules);
  return dealWith(gameOf(allRules), source, allRules) as PositionOf<Game>;
}

/** What a player with a perfect memory knows. It is a copy, so a bot cannot change the game through it. */
export function viewOf<Of extends AnyPosition>(position: Of): ViewOf<Of['rules']['game']> {
  return rulesAlone.viewOf(position) as ViewOf<Of['rules']['game']>;
}

/** A position and its view give the same moves, in the same order. */
export function legalMoves(position: AnyPosition | AnyView): Move[] {
  return rulesAlone.legalMoves(position);
}

/** Unlike `statusOf`, it tells nothing of the hidden cards. */
export function isWon(position: AnyPosition | AnyView): boolean {
  return rulesAlone.isWon(position);
}

/** The position after one move, or the rule that the move breaks. */
export function play<Of extends AnyPosition>(
  position: Of,
  move: Move,
): Result<Of, IllegalMove | MoveProblem> {
  return rulesAlone.play(position, move) as Result<Of, IllegalMove | MoveProblem>;
}

/** The position after all the moves, or the first one that is not allowed. */
export function replay<Of extends AnyPosition>(
  position: Of,
  moves: readonly Move[],
): Result<Of, IllegalLine | MoveProblem> {
  return rulesAlone.replay(position, moves) as Result<Of, IllegalLine | MoveProblem>;
}
