// The subpaths are built on this file, so it must reach no solver and no adviser.
import type { Card } from '../cards/card.ts';
import { fail, ok, type Result } from '../cards/result.ts';
import { isMove, type MoveProblem } from '../formats/moves.ts';
import {
  firstPosition,
  type IllegalLine,
  playLine,
  playMove,
  type Start,
  startProblem,
} from '../games/line.ts';
import type { IllegalMove, Move } from '../games/move.ts';
import { type GameId, gameOf, type Position, rulesOf } from '../games/registry.ts';
import { problems as english } from '../wording/en/problems.ts';
import { putInWords } from '../wording/problem.ts';
import { checkArguments, isFromList, withPosition, withPositionOrView } from './arguments.ts';
import type { AnyPosition, AnyView, PositionOf, SomeRules, ViewOf } from './kinds.ts';

/** The first position of a numbered deal or of a deck. Throws a RangeError that names a bad deal or rule. */
export function deal<Game extends GameId = 'klondike'>(
  source: number | readonly Card[],
  rules?: SomeRules<Game>,
): PositionOf<Game> {
  checkArguments(isFromList(arguments) ? { source } : { source, rules });
  const start: Start =
    typeof source === 'number' ? { kind: 'deal', number: source } : { kind: 'deck', deck: source };
  const allRules = rulesOf(rules);
  const problem = startProblem(start, allRules);
  if (problem !== undefined) throw new RangeError(putInWords(english, problem));
  return firstPosition(start, allRules) as PositionOf<Game>;
}

/** What a player with a perfect memory knows. It is a copy, so a bot cannot change the game through it. */
export function viewOf<Of extends AnyPosition>(position: Of): ViewOf<Of['rules']['game']> {
  const view = withPosition(position, () => gameOf(position.rules).viewOf(position));
  return structuredClone(view) as ViewOf<Of['rules']['game']>;
}

/** A position and its view give the same moves, in the same order. */
export function legalMoves(position: AnyPosition | AnyView): Move[] {
  return withPositionOrView(position, () => gameOf(position.rules).legalMoves(position as Position));
}

/** Unlike `statusOf`, it tells nothing of the hidden cards. */
export function isWon(position: AnyPosition | AnyView): boolean {
  return withPositionOrView(position, () => gameOf(position.rules).isWon(position as Position));
}

/** The position after one move, or the rule that the move breaks. */
export function play<Of extends AnyPosition>(
  position: Of,
  move: Move,
): Result<Of, IllegalMove | MoveProblem> {
  if (!isMove(move)) return fail({ code: 'not-a-move', text: String(move), number: 1 });
  return withPosition(position, () => playMove(position, move));
}

/** The position after all the moves, or the first one that is not allowed. */
export function replay<Of extends AnyPosition>(
  position: Of,
  moves: readonly Move[],
): Result<Of, IllegalLine | MoveProblem> {
  checkArguments({ position, moves });
  const malformed = moves.findIndex((move) => !isMove(move));
  if (malformed >= 0)
    return fail({ code: 'not-a-move', text: String(moves[malformed]), number: malformed + 1 });
  const line = withPosition(position, () => playLine(position, moves));
  return line.ok ? ok(line.value.at(-1)!) : line;
}
