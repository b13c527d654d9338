// The line that a hint follows.
import type { Prospect } from '../../../advice/advice.ts';
import { leadingOn } from '../../../advice/leading-on.ts';
import { winAtAGlance } from '../../../advice/proven-ranking.ts';
import { countHome } from '../../../engine/building.ts';
import type { CardMove, Move } from '../../../engine/move.ts';
import { budgetOf } from '../../../solver/options.ts';
import { withoutPauses } from '../../../solver/slices.ts';
import { legalMoves, playLegal } from '../play.ts';
import type { FreeCellPosition } from '../position.ts';
import { searchWin } from '../solver/decide.ts';
import { explore } from '../solver/explore.ts';
import { movesOf, winningMovesOf, wins } from '../solver/line.ts';
import { shorten } from '../solver/shorten.ts';
import { searchNextHome } from '../solver/stuck.ts';
import { QUICK, STUBBORN } from '../solver/weights.ts';
import type { Effort } from './effort.ts';
import { goesHome, isProgress } from './progress.ts';
import { proofsOf } from './proofs.ts';

/** With no win in sight, a search uses its whole budget, and a hint needs one for each move that can be taken back. */
const SHARE_WITHOUT_A_WIN = 0.15;

export interface Line {
  readonly moves: Move[];
  readonly prospect: Prospect;
}

/**
 * A short win, or else a way to bring more cards home. A win leads on only through positions whose own hints will be
 * wins too, so the next hint after its first move goes by the same ways and does not lead back.
 */
export function* bestLine(start: FreeCellPosition, effort: Effort): Generator<unknown, Line> {
  const first = yield* searchWinningLine(start, effort);
  const mustWin = first.prospect === 'proven-win';
  const moves = yield* leadingOn(start, {
    keyOf,
    legalMoves: (position) =>
      legalMoves(position).filter((move) => !mustWin || staysProven(position, move, effort)),
    play: (position, move) => playLegal(position, move as CardMove),
    isProgress,
    *propose(position) {
      if (!mustWin) return yield* searchMostHome(position, effort);
      return (position === start ? first : yield* searchWinningLine(position, effort)).moves;
    },
    settleFor: (position, openings) => (mustWin ? shortestWin : wayHome)(position, openings, effort),
  });
  return { moves, prospect: wins(start, moves) ? 'proven-win' : first.prospect };
}

/** It has moves only if they win. */
function* searchWinningLine(position: FreeCellPosition, effort: Effort): Generator<unknown, Line> {
  const { end, line } = yield* searchWin(position, budgetOf(effort.deciding));
  if (end === 'exhausted') return { moves: [], prospect: 'proven-loss' };
  const win =
    end === 'reached' ? winningMovesOf(position, line) : yield* winAtAGlance(proofsOf(position, effort));
  if (win === undefined) return { moves: [], prospect: 'no-win-found' };
  return { moves: yield* shorten(position, win, effort.shortening), prospect: 'proven-win' };
}

function* searchMostHome(position: FreeCellPosition, { deciding }: Effort): Generator<unknown, Move[]> {
  const budget = budgetOf(Math.ceil(deciding * SHARE_WITHOUT_A_WIN));
  const moves = movesOf(position, (yield* explore(position, 52, STUBBORN, budget)).line);
  return moves.length > 0 ? moves : movesOf(position, (yield* searchNextHome(position)).line);
}

/** A move that is for good is judged where the way ends. */
function staysProven(position: FreeCellPosition, move: CardMove, { deciding }: Effort): boolean {
  if (isProgress(position, move)) return true;
  return withoutPauses(searchWin(playLegal(position, move), budgetOf(deciding))).end === 'reached';
}

/** The order of the columns and of the cells makes no difference. */
function keyOf({ columns, cells }: FreeCellPosition): string {
  const sorted = (texts: string[]): string => texts.toSorted().join();
  return `${sorted(columns.map((cards) => cards.join('')))} ${sorted(cells.filter((card) => card !== null))}`;
}

function* shortestWin(
  position: FreeCellPosition,
  openings: readonly Move[],
  effort: Effort,
): Generator<unknown, Move[] | undefined> {
  const proofs = proofsOf(position, effort);
  const found: Move[][] = [];
  for (const opening of openings) {
    const decision = yield* proofs.decideBy(opening, effort.glance);
    if (decision.verdict === 'winnable') found.push(decision.moves);
    yield;
  }
  const [opening, ...rest] = found.toSorted((one, other) => one.length - other.length)[0] ?? [];
  if (opening === undefined) return undefined;
  return [opening, ...(yield* shorten(playLegal(position, opening as CardMove), rest, effort.shortening))];
}

function* wayHome(
  position: FreeCellPosition,
  openings: readonly Move[],
  { glance }: Effort,
): Generator<unknown, Move[] | undefined> {
  const goal = countHome(position.foundations) + 1;
  for (const opening of openings) {
    if (goesHome(opening)) return [opening];
    const after = playLegal(position, opening as CardMove);
    const { end, line } = yield* explore(after, goal, QUICK, budgetOf(glance));
    if (end === 'reached') return [opening, ...movesOf(after, line)];
    yield;
  }
  return undefined;
}
