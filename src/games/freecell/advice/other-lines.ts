import { MOST_PLANS } from '../../../advice/advice.ts';
import { countHome } from '../../../engine/building.ts';
import { type CardMove, type Move, movedCard, targetText } from '../../../engine/move.ts';
import { legalMoves, playLegal } from '../play.ts';
import type { FreeCellPosition } from '../position.ts';
import { explore } from '../solver/explore.ts';
import { movesOf, winningMovesOf } from '../solver/line.ts';
import { SHORT } from '../solver/weights.ts';

const STATES_IN_ALL = 15_000;

/** The shortest lines found that open with other moves. They win, or else they bring another card home. */
export function* otherLines(
  position: FreeCellPosition,
  taken: Move,
  mustWin: boolean,
): Generator<unknown, Move[][]> {
  const goal = mustWin ? 52 : countHome(position.foundations) + 1;
  const openings = openingsOf(position).filter((move) => move !== taken);
  const budget = { states: Math.ceil(STATES_IN_ALL / openings.length), bytes: Infinity };
  const lines: Move[][] = [];
  for (const opening of openings) {
    const after = playLegal(position, opening);
    const { end, line } = yield* explore(after, goal, SHORT, budget);
    if (end === 'reached') lines.push([opening, ...(mustWin ? winningMovesOf : movesOf)(after, line)]);
    yield;
  }
  return lines.toSorted((one, other) => one.length - other.length).slice(0, MOST_PLANS - 1);
}

/** Empty columns are all alike, and a whole column gains nothing by moving to one. */
function openingsOf(position: FreeCellPosition): CardMove[] {
  const { columns } = position;
  const firstEmpty = columns.findIndex((cards) => cards.length === 0);
  return legalMoves(position).filter((move) => {
    const to = Number(targetText(move)) - 1;
    if (columns[to]?.length !== 0) return true;
    return to === firstEmpty && columns.every((cards) => cards[0] !== movedCard(move));
  });
}
