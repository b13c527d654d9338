import { isWon, type SpiderView } from '../../games/spider/position.ts';
import { BROWSER_MEMORY_BYTES } from '../../solver/options.ts';
import { Board, type Layout } from '../../solver/spider/board.ts';
import { decide } from '../../solver/spider/decide.ts';
import { Exhaustive } from '../../solver/spider/exhaustive.ts';
import { replayed } from '../../solver/spider/line.ts';
import { shorten, straightened } from '../../solver/spider/shorten.ts';
import { SOLVING_WEIGHTS } from '../../solver/spider/weights.ts';
import type { Advice, AdviceOptions, Plan } from '../advice.ts';
import { winChance } from './chance.ts';
import { lookAhead } from './lookahead.ts';
import { planOf } from './plan.ts';
import { seenLayout, seenPosition } from './seen.ts';

export const EFFORT = {
  quick: { width: 48, states: 25_000 },
  strong: { width: 480, states: 250_000 },
};
const MOST_PLANS = 4;
const SLICE = 1024;
const LOST: Advice = { plans: [], winChance: 0, prospect: 'proven-loss' };

/** For when the beam finds no way on. Gives one line, none if it is proven that there is none, or else nothing. */
function* anyWayOn(layout: Layout, states: number): Generator<void, (readonly number[])[] | undefined> {
  const board = new Board(layout, SOLVING_WEIGHTS);
  const { hiddenCards, rowsLeft, setsLeft } = board;
  const search = new Exhaustive(
    board,
    (now) =>
      !now.isStranded &&
      (now.hiddenCards < hiddenCards || now.rowsLeft < rowsLeft || now.setsLeft < setsLeft),
  );
  while (!search.isOver) {
    if (search.states >= states) return undefined;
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
  const { width, states } = EFFORT[effort];
  const [position, layout] = [seenPosition(view), seenLayout(view)];
  if (isWon(position)) return { plans: [], winChance: 1, prospect: 'proven-win' };
  if (new Board(layout, SOLVING_WEIGHTS).isStranded) return LOST;
  const plansOf = (lines: readonly (readonly number[])[]): Plan[] =>
    lines
      .slice(0, wantsOthers ? MOST_PLANS : 1)
      .map((line) => planOf(position, replayed(position, line).moves));

  const isAllSeen = view.stock === 0 && view.columns.every(({ faceDown }) => faceDown === 0);
  if (isAllSeen) {
    const decision = yield* decide(position, { states, bytes: BROWSER_MEMORY_BYTES });
    if (decision.verdict === 'unwinnable') return LOST;
    if (decision.verdict === 'winnable') {
      return {
        plans: [planOf(position, yield* shorten(position, decision.moves))],
        winChance: 1,
        prospect: 'proven-win',
      };
    }
  }
  const found = yield* lookAhead(layout, width);
  const lines = found.length > 0 ? found : yield* anyWayOn(layout, states);
  if (lines?.length === 0) return LOST;
  return {
    plans: plansOf(lines ?? []),
    winChance: winChance(view),
    prospect: isAllSeen ? 'no-win-found' : 'hidden',
  };
}
