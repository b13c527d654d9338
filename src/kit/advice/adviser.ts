import { type Advice, type AdviceOptions, MOST_PLANS, type PlayOptions } from '../../advice/advice.ts';
import type { Adviser } from '../../advice/adviser.ts';
import { provenWin } from '../../advice/known-cards.ts';
import { leadingOn } from '../../advice/leading-on.ts';
import { rankByProof, winAtAGlance } from '../../advice/proven-ranking.ts';
import type { RankedMove } from '../../advice/ranking.ts';
import type { Move } from '../../engine/move.ts';
import type { Solver } from '../../solver/solver.ts';
import type { Patience } from '../patience.ts';
import { isWon, legalMoves, playLegal } from '../play.ts';
import { imagine, type KitPosition, type KitView, unseenCards } from '../position.ts';
import { movesOf } from '../search/steps.ts';
import type { Tactics } from '../search/tactics.ts';
import { guess, lookAhead, rankGuessed } from './guessing.ts';
import { know, proofsOf } from './knowing.ts';
import { isProgress, planOf } from './plan.ts';
import type { Opinion, Proposal, Thinking } from './thinking.ts';

const EFFORTS = { quick: 1, strong: 10 };

const hidesCards = (position: KitPosition | KitView): boolean => unseenCards(position).length > 0;

export function adviserOf(
  patience: Patience,
  tactics: Tactics,
  solver: Solver<KitPosition>,
): Adviser<KitPosition, KitView> {
  const thinkingWith = ({ effort = 'quick', seed = 0 }: PlayOptions): Thinking => ({
    patience,
    tactics,
    solver,
    effort: EFFORTS[effort],
    seed,
  });

  function* advise(view: KitView, options: AdviceOptions): Generator<unknown, Advice> {
    if (isWon(patience, view)) return provenWin([]);
    const [thinking, position] = [thinkingWith(options), imagine(view, unseenCards(view))];
    const opinion = yield* opinionOn(thinking, position, options);
    const offered = (yield* ledOn(thinking, position, opinion)).slice(
      0,
      options.wantsOthers ? MOST_PLANS : 1,
    );
    return {
      plans: offered.map(({ moves }) => planOf(patience, tactics, position, moves)),
      winChance: opinion.chance,
      otherChances: offered.slice(1).map(({ chance }) => chance),
      prospect: opinion.prospect,
    };
  }

  function* rank(
    view: KitView,
    options: PlayOptions,
    report?: (soFar: RankedMove[]) => void,
  ): Generator<unknown, RankedMove[]> {
    const [thinking, position] = [thinkingWith(options), imagine(view, unseenCards(view))];
    if (isWon(patience, view) || !hidesCards(view))
      return yield* rankByProof(
        proofsOf(thinking, position),
        advise(view, { ...options, wantsOthers: true }),
        report,
      );
    const guessed = yield* guess(thinking, position);
    return yield* rankGuessed(thinking, position, guessed, yield* ledOn(thinking, position, guessed));
  }

  return { advise, rank, planOf: (position, moves) => planOf(patience, tactics, position, moves) };
}

function opinionOn(
  thinking: Thinking,
  position: KitPosition,
  options: AdviceOptions,
): Generator<unknown, Opinion> {
  return hidesCards(position)
    ? guess(thinking, position, options.wantsChance)
    : know(thinking, position, options.wantsOthers ?? false);
}

/** The proposals, with a first one that cannot lead in a circle. Only a move that can be taken back calls for more thought. */
function* ledOn(thinking: Thinking, start: KitPosition, opinion: Opinion): Generator<unknown, Proposal[]> {
  const { patience } = thinking;
  const [best] = opinion.proposals;
  if (best === undefined) return [];
  const moves = yield* leadingOn(start, {
    keyOf: ({ tableau }) => JSON.stringify(tableau),
    legalMoves: (position) => legalMoves(patience, position),
    play: (position, move) => playLegal(patience, position, move),
    isProgress: (position, move) => isProgress(patience, position, move),
    *propose(position) {
      if (position === start) return best.moves;
      return (yield* opinionOn(thinking, position, { wantsChance: false })).proposals[0]?.moves ?? [];
    },
    *settleFor(position, firstMoves): Generator<unknown, Move[] | undefined> {
      if (opinion.prospect === 'proven-win' && !hidesCards(position))
        return yield* winAtAGlance({ ...proofsOf(thinking, position), moves: firstMoves });
      const { lines, furthest } = lookAhead(thinking, position);
      const onward = (lines.length > 0 ? lines : [furthest]).map((line) => movesOf(line));
      return onward.find(([first]) => firstMoves.includes(first!));
    },
  });
  return [{ ...best, moves }, ...opinion.proposals.filter((other) => other.moves[0] !== moves[0])];
}
