import type { Move } from '../../engine/move.ts';
import { budgetOf } from '../../solver/options.ts';
import type { Budget, Decision, Progress } from '../../solver/outcome.ts';
import type { Solver } from '../../solver/solver.ts';
import type { Patience } from '../patience.ts';
import { isWon, playLegal, whyIllegal } from '../play.ts';
import type { KitPosition } from '../position.ts';
import { BestFirst } from './best-first.ts';
import { Board } from './board.ts';
import { withoutIdleSteps } from './shorten.ts';
import { movesOf, type Step, stepFor } from './steps.ts';
import { tablesOf } from './tables.ts';
import type { Tactics } from './tactics.ts';

const FIRST_CAPACITY = 1024;
const SLICE = 2048;
const STATES_TO_STRAIGHTEN = 100_000;

export function solverOf(patience: Patience, tactics: Tactics): Solver<KitPosition> {
  const boardOf = (position: KitPosition): Board => new Board(tablesOf(patience)).load(position);

  function* searchBy(
    distance: Tactics['distance'],
    position: KitPosition,
    budget: Budget,
  ): Generator<Progress, Decision> {
    const search = new BestFirst(boardOf(position), { ...tactics, distance }, FIRST_CAPACITY);
    const { tree } = search;
    search.start();
    while (!search.isOver) {
      const states = tree.count;
      if (states >= budget.states) return { verdict: 'unknown', ranOutOf: 'states', states: budget.states };
      // A growing tree is held together with one of twice its size.
      if (tree.bytes * (search.needsRoom ? 3 : 1) > budget.bytes)
        return { verdict: 'unknown', ranOutOf: 'bytes', states };
      if (search.needsRoom) for (const _ of tree.grow()) yield { states };
      search.advance(Math.min(budget.states, states + SLICE));
      yield { states: Math.min(budget.states, tree.count) };
    }
    const states = Math.min(budget.states, tree.count);
    if (search.win < 0) return { verdict: 'unwinnable', states };
    return { verdict: 'winnable', moves: refereed(patience, position, search.winningLine()), states };
  }

  const decide = (position: KitPosition, budget: Budget): Generator<Progress, Decision> =>
    searchBy(tactics.isDepthFirst ? () => 0 : tactics.distance, position, budget);

  /** A win that was found depth first wanders, so it is sought anew with a price on each move. */
  function* straighter(position: KitPosition, moves: readonly Move[]): Generator<unknown, readonly Move[]> {
    if (!tactics.isDepthFirst) return moves;
    const priced = (board: Board): number => (tactics.distance?.(board) ?? board.toClear) + board.depth;
    const found = yield* searchBy(priced, position, budgetOf(STATES_TO_STRAIGHTEN));
    return found.verdict === 'winnable' && found.moves.length < moves.length ? found.moves : moves;
  }

  function* shorten(position: KitPosition, moves: readonly Move[]): Generator<Move[], Move[]> {
    const straight = yield* reporting(moves, straighter(position, moves));
    const line = yield* reporting(straight, withoutIdleSteps(boardOf(position), straight.map(stepFor)));
    return refereed(patience, position, line);
  }

  return { decide, shorten };
}

/** Hands out the best win so far at each pause of the work. */
function* reporting<Value>(best: readonly Move[], work: Generator<unknown, Value>): Generator<Move[], Value> {
  let step = work.next();
  for (; !step.done; step = work.next()) yield [...best];
  return step.value;
}

/** Plays a win through the plain rules. */
function refereed(patience: Patience, first: KitPosition, line: readonly Step[]): Move[] {
  const moves = movesOf(line);
  const last = moves.reduce((position, move) => {
    const broken = whyIllegal(patience, position, move);
    if (broken !== undefined)
      throw new Error(`The search chose ${move}, which breaks the rule ${broken.code}`);
    return playLegal(patience, position, move);
  }, first);
  if (!isWon(patience, last)) throw new Error('The search found a line that does not win');
  return moves;
}
