import { type Advice, type AdviceOptions, MOST_PLANS } from '../../../advice/advice.ts';
import { provenLoss, provenWin, searchShortWin } from '../../../advice/known-cards.ts';
import { budgetOf } from '../../../solver/options.ts';
import { isWon, type SpiderView } from '../position.ts';
import { Board, type SpiderLayout } from '../solver/board.ts';
import { straightened } from '../solver/detours.ts';
import { Exhaustive } from '../solver/exhaustive.ts';
import { replayed } from '../solver/line.ts';
import { solver } from '../solver/solver.ts';
import { SOLVING_WEIGHTS } from '../solver/weights.ts';
import { LEAST_CHANCE, winChance } from './chance.ts';
import { Lookahead } from './lookahead.ts';
import { planOf } from './plan.ts';
import { seenLayout, seenPosition } from './seen.ts';

const EFFORT = {
  quick: { width: 128, states: 20_000 },
  strong: { width: 1024, states: 200_000 },
};
const SLICE = 1024;

type Lines = (readonly number[])[];

/** Lines to a new card, a finished suit or a row. An empty list is a proof that the game is lost. */
function* waysOn(
  layout: SpiderLayout,
  { width, states }: typeof EFFORT.quick,
): Generator<void, Lines | 'none-found'> {
  const board = new Board(layout, SOLVING_WEIGHTS);
  if (board.isStranded) return [];
  const lines = yield* new Lookahead(layout, width).search();
  if (lines.length > 0) return lines;

  const { hiddenCards, rowsLeft, setsLeft } = board;
  const search = new Exhaustive(
    board,
    (now) =>
      !now.isStranded &&
      (now.hiddenCards < hiddenCards || now.rowsLeft < rowsLeft || now.setsLeft < setsLeft),
  );
  while (!search.isOver) {
    if (search.states >= states) return 'none-found';
    search.advance(SLICE);
    yield;
  }
  return search.line === undefined
    ? []
    : [yield* straightened(new Board(layout, SOLVING_WEIGHTS), search.line)];
}

/** Every plan ends in a step that cannot be undone, and marks no other kind as an advance, so hints never circle. */
export function* advise(
  view: SpiderView,
  { effort = 'quick', wantsOthers }: AdviceOptions,
): Generator<unknown, Advice> {
  const position = seenPosition(view);
  if (isWon(position)) return provenWin([]);

  const isAllSeen = view.stock === 0 && view.columns.every(({ faceDown }) => faceDown === 0);
  const budget = budgetOf(EFFORT[effort].states);
  const decision = isAllSeen ? yield* searchShortWin(solver, position, budget) : undefined;
  if (decision?.verdict === 'winnable') return provenWin([planOf(position, decision.moves)]);

  const ways = yield* waysOn(seenLayout(view), EFFORT[effort]);
  const lines = ways === 'none-found' ? [] : ways.slice(0, wantsOthers ? MOST_PLANS : 1);
  const plans = lines.map((line) => planOf(position, replayed(position, line).moves));
  if (decision?.verdict === 'unwinnable' || (ways !== 'none-found' && ways.length === 0)) {
    return provenLoss(plans);
  }
  const chance = plans.length === 0 ? LEAST_CHANCE : winChance(view);
  return { plans, winChance: chance, otherChances: [], prospect: isAllSeen ? 'no-win-found' : 'hidden' };
}
