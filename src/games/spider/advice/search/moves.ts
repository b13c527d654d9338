// What the searches ask of a move before they make it.
import { SET_SIZE } from '../../position.ts';
import type { Board } from '../../solver/board.ts';
import { countIn, DEAL, FACE_DOWN, rankIn, sourceIn, targetIn } from '../../solver/codes.ts';
import { EMPTY } from '../../solver/columns.ts';

/** Moves that tidy the table are short, so a search sees furthest along them. */
const LENGTH = { advancing: 1, tidying: 2, other: 6, splitting: 12, waiting: 1 };
const COST_PER_LENGTH = 8;
const SEQUEL = { digsOn: -4, buildsOn: -3, strays: 6 };

/** It depends on the move's own two columns alone, so moves that share none can change places. */
export function lengthOf({ columns, table }: Board, move: number): number {
  const target = table[targetIn(move)]!;
  let source = table[sourceIn(move)]!;
  let count = countIn(move);
  let waiting = 0;
  for (; count > columns.run(source); source = columns.belowRun(source), waiting += LENGTH.waiting)
    count -= columns.run(source);
  const run = columns.run(source);
  const head = columns.topCard(source) + count - 1;
  const runAfter = columns.topCard(target) === head + 1 ? columns.run(target) + count : count;
  const rest = columns.belowRun(source);
  if (runAfter === SET_SIZE || (count === run && columns.topCard(rest) >= FACE_DOWN))
    return LENGTH.advancing + waiting;
  const lifting = count < run ? 0 : columns.cost(rest) - columns.cost(source);
  const cost = lifting + columns.layingCost(target, head);
  if (cost < 0) return LENGTH.tidying + waiting;
  const splitting = count < run && runAfter <= run ? LENGTH.splitting : 0;
  return LENGTH.other + ((cost / COST_PER_LENGTH) | 0) + splitting + waiting;
}

/**
 * A move that gained nothing is there for the sake of another, so those that make use of it are tried first. That
 * finds the long ways round by which a pile in mixed suits is moved.
 */
export function lengthAfter(last: number, gained: boolean, move: number, length: number): number {
  const from = sourceIn(move);
  const to = targetIn(move);
  if (from === sourceIn(last)) return Math.max(1, length + SEQUEL.digsOn);
  if (to === sourceIn(last) || to === targetIn(last)) return Math.max(1, length + SEQUEL.buildsOn);
  return gained && from !== targetIn(last) ? length : length + SEQUEL.strays;
}

/** An advance, or a move off a card that the run does not fit. No moves lead back from either. */
export function isForGood(board: Board, move: number): boolean {
  if (move === DEAL || board.turnsCard(move) || board.runAfter(move) === SET_SIZE) return true;
  const { columns } = board;
  const source = board.table[sourceIn(move)]!;
  const rest = columns.belowRun(source);
  if (countIn(move) < columns.run(source) || rest === EMPTY) return false;
  return rankIn(columns.topCard(rest)) !== rankIn(columns.topCard(source)) + countIn(move);
}
