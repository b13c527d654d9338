// Once every card is in sight, the solver can tell which lines keep the win.
import { walkFrom } from '../../../advice/leading-on.ts';
import { rankOf } from '../../../cards/card.ts';
import type { Move } from '../../../engine/move.ts';
import { budgetOf } from '../../../solver/options.ts';
import type { Decision } from '../../../solver/outcome.ts';
import { cardIn, isWon, type SpiderPosition } from '../position.ts';
import { Board, layoutOf } from '../solver/board.ts';
import { decide } from '../solver/decide.ts';
import { straightened } from '../solver/detours.ts';
import { after, codesOf, replayed } from '../solver/line.ts';
import { SOLVING_WEIGHTS } from '../solver/weights.ts';
import { splitFor } from './line-order.ts';

/** A line is kept if the solver wins from its end within this many states. */
const CHECKING_STATES = 400;

export function isAllSeen({ stock, columns }: SpiderPosition): boolean {
  return stock.length === 0 && columns.every(({ faceDown }) => faceDown.length === 0);
}

function textOf({ faceUp }: SpiderPosition['columns'][number]): string {
  return faceUp.map(cardIn).join('');
}

/** The columns are sorted first, since the lookahead takes any order of them for the same position. */
export function* verdictOn(
  position: SpiderPosition,
  states: number,
): Generator<unknown, Decision['verdict']> {
  if (isWon(position)) return 'winnable';
  const columns = position.columns.toSorted((one, other) => (textOf(one) < textOf(other) ? -1 : 1));
  return (yield* decide({ ...position, columns }, budgetOf(states))).verdict;
}

export function* winningLineAmong(
  position: SpiderPosition,
  lines: Iterable<number[]>,
): Generator<unknown, number[] | undefined> {
  for (const line of lines) {
    if ((yield* verdictOn(replayed(position, line).end, CHECKING_STATES)) === 'winnable') return line;
  }
  return undefined;
}

/** Cards on the table, and one more for each on a card that it does not fit. Only a row can raise it. */
function workLeft({ columns }: SpiderPosition): number {
  const misfits = columns.flatMap(({ faceUp }) =>
    faceUp.slice(1).filter((piece, below) => rankOf(cardIn(faceUp[below]!)) !== rankOf(cardIn(piece)) + 1),
  );
  return columns.reduce((count, { faceUp }) => count + faceUp.length, misfits.length);
}

function isProgress(position: SpiderPosition, move: Move): boolean {
  return workLeft(after(position, move)) < workLeft(position);
}

/** The solver's win, with its soonest progress brought to the front. It is empty if none is found. */
function* proposal(position: SpiderPosition, states: number): Generator<unknown, Move[]> {
  const decision = yield* decide(position, budgetOf(states));
  if (decision.verdict !== 'winnable') return [];
  const board = new Board(layoutOf(position), SOLVING_WEIGHTS);
  const line = yield* straightened(board, codesOf(position, decision.moves));
  let now = position;
  const orders = replayed(position, line).moves.flatMap((move, index) => {
    const progresses = isProgress(now, move);
    now = after(now, move);
    return progresses ? [splitFor(line, index)] : [];
  });
  const { needed, rest } = orders.toSorted((one, other) => one.needed.length - other.needed.length)[0]!;
  return replayed(position, [...needed, ...rest]).moves;
}

/** A whole win, for where the lookahead sees too short. Nothing if the solver's first moves would circle. */
export function* winningWalk(
  position: SpiderPosition,
  states: number,
): Generator<unknown, number[] | undefined> {
  const propose = (from: SpiderPosition): Generator<unknown, Move[]> => proposal(from, states);
  const keyOf = ({ columns }: SpiderPosition): string => columns.map(textOf).join();
  const moves = yield* walkFrom(position, yield* propose(position), {
    keyOf,
    play: after,
    isProgress,
    propose,
  });
  return moves && codesOf(position, moves);
}
