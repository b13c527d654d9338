// What the main entry and the subpaths share. It is handed the referee, so it reaches no game by itself.
import type { Card } from '../cards/card.ts';
import { fail, ok, type Result } from '../cards/result.ts';
import { playLine, playMove } from '../engine/line.ts';
import type { Move } from '../engine/move.ts';
import type { Position, Rules, View } from '../engine/position.ts';
import type { Referee } from '../engine/referee.ts';
import { firstPosition, type Start, startProblem } from '../engine/start.ts';
import { type Coded, sentenceFor } from '../engine/words.ts';
import { isMove, type MoveProblem } from '../formats/moves.ts';
import { bookOf } from '../games/books.ts';
import { problems } from '../wording/en/problems.ts';
import { checkArguments, withPosition, withPositionOrView } from './arguments.ts';

export function dealWith(referee: Referee, source: number | readonly Card[], rules: Rules): Position {
  const start: Start =
    typeof source === 'number' ? { kind: 'deal', number: source } : { kind: 'deck', deck: source };
  const problem = startProblem(bookOf(rules), start, rules);
  if (problem !== undefined) throw new RangeError(sentenceFor(problem, [problems]));
  return firstPosition(referee, start, rules);
}

/** Each checks its arguments, and is then done by the position's referee. */
export interface Refereeing {
  viewOf(position: Position): View;
  legalMoves(position: Position | View): Move[];
  isWon(position: Position | View): boolean;
  play(position: Position, move: Move): Result<Position, Coded>;
  replay(position: Position, moves: readonly Move[]): Result<Position, Coded>;
}

export function refereeing(refereeOf: (rules: Rules) => Referee): Refereeing {
  return {
    viewOf: (position) =>
      structuredClone(withPosition(position, () => refereeOf(position.rules).viewOf(position))),
    legalMoves: (position) =>
      withPositionOrView(position, () => refereeOf(position.rules).legalMoves(position as Position)),
    isWon: (position) =>
      withPositionOrView(position, () => refereeOf(position.rules).isWon(position as Position)),
    play(position, move) {
      const malformed = firstMalformed([move]);
      if (malformed !== undefined) return fail(malformed);
      return withPosition(position, () => playMove(refereeOf(position.rules), position, move));
    },
    replay(position, moves) {
      checkArguments({ position, moves });
      const malformed = firstMalformed(moves);
      if (malformed !== undefined) return fail(malformed);
      const line = withPosition(position, () => playLine(refereeOf(position.rules), position, moves));
      return line.ok ? ok(line.value.at(-1)!) : line;
    },
  };
}

export function firstMalformed(moves: readonly unknown[]): MoveProblem | undefined {
  const at = moves.findIndex((move) => !isMove(move));
  return at < 0 ? undefined : { code: 'not-a-move', text: String(moves[at]), number: at + 1 };
}
