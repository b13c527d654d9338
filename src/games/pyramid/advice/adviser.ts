import { type Advice, type AdviceOptions, MOST_PLANS, type Plan } from '../../../advice/advice.ts';
import type { Adviser } from '../../../advice/adviser.ts';
import { provenLoss, provenWin, searchShortWin } from '../../../advice/known-cards.ts';
import { Random } from '../../../cards/random.ts';
import { DRAW, type Move } from '../../../engine/move.ts';
import { budgetOf } from '../../../solver/options.ts';
import { legalMoves, playLegal } from '../play.ts';
import { isWon, type PyramidPosition, type PyramidView } from '../position.ts';
import { beamLine } from '../solver/beam.ts';
import { Board } from '../solver/board.ts';
import { decide } from '../solver/decide.ts';
import { pairsOf, replay } from '../solver/replay.ts';
import { solver } from '../solver/solver.ts';
import { imagine, rankMoves, unseenCards } from './guessing.ts';
import { planOf } from './plan.ts';

const EFFORT = {
  quick: { guesses: 16, states: 300_000, beamWidth: 200 },
  strong: { guesses: 160, states: 5_000_000, beamWidth: 1500 },
};
const STATES_FOR_ANOTHER_WIN = 5000;
/** The solver wins a guess knowing the whole stock. That flatters a player who will not get a second pass. */
const SHARE_WON_BLIND = { 1: 0.4, 3: 1 };

function* advise(
  view: PyramidView,
  { effort = 'quick', seed = 0, wantsOthers = false }: AdviceOptions,
): Generator<unknown, Advice> {
  const unseen = unseenCards(view);
  const position = imagine(view, unseen);
  if (isWon(position)) return provenWin([]);
  if (unseen.length === 0) return yield* adviseKnowing(position, EFFORT[effort], wantsOthers);

  const options = yield* rankMoves(view, EFFORT[effort].guesses, new Random(seed));
  const plans = options.slice(0, wantsOthers ? MOST_PLANS : 1).map(({ move }, rank): Plan => {
    const passesUpPair = move === DRAW && rank === 0 && options.length > 1;
    return passesUpPair
      ? [{ moves: [move], reason: { code: 'keeps-pairs' }, advances: true }]
      : planOf(position, [move]);
  });
  const shareUnseen = unseen.length / (view.stock.length + view.waste.length);
  const chance = options[0]!.wins * SHARE_WON_BLIND[view.rules.passes] ** shareUnseen;
  return {
    plans,
    winChance: Math.min(0.99, Math.max(0.01, Number(chance.toFixed(2)))),
    otherChances: [],
    prospect: 'hidden',
  };
}

function* adviseKnowing(
  position: PyramidPosition,
  { states, beamWidth }: typeof EFFORT.quick,
  wantsOthers: boolean,
): Generator<unknown, Advice> {
  const decision = yield* searchShortWin(solver, position, budgetOf(states), beamWidth);
  if (decision.verdict === 'winnable') {
    const win = decision.moves;
    const lines = [win, ...(wantsOthers ? yield* otherWins(position, win[0]!) : [])];
    return provenWin(lines.map((line) => planOf(position, line)));
  }
  const board = new Board(position);
  const { moves } = replay(
    position,
    pairsOf(board, yield* beamLine(board, { width: beamWidth, mustWin: false })),
  );
  const plans = moves.length > 0 ? [planOf(position, moves)] : [];
  return decision.verdict === 'unwinnable'
    ? provenLoss(plans)
    : { plans, winChance: 0.3, otherChances: [], prospect: 'no-win-found' };
}

function* otherWins(position: PyramidPosition, best: Move): Generator<unknown, Move[][]> {
  const wins: Move[][] = [];
  const isSame = (move: Move): boolean => move.split('-').every((part) => best.includes(part));
  for (const move of legalMoves(position).filter((each) => each !== DRAW && !isSame(each))) {
    const rest = yield* decide(playLegal(position, move), budgetOf(STATES_FOR_ANOTHER_WIN));
    if (rest.verdict === 'winnable' && wins.push([move, ...rest.moves]) === MOST_PLANS - 1) break;
  }
  return wins;
}

export const adviser: Adviser<PyramidPosition, PyramidView> = { advise, planOf };
