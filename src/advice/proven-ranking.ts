// Ranks moves when every card is known, so that most of them are proven to win or to lose.
import type { Move } from '../engine/move.ts';
import type { Decision } from '../solver/outcome.ts';
import type { Advice } from './advice.ts';
import { type RankedMove, rankingOf } from './ranking.ts';

/** What it takes to judge the moves of one position. */
export interface Proofs {
  readonly moves: readonly Move[];
  /** The states for each move: at a glance, which gives the first figures, and in the end. */
  readonly states: { readonly glance: number; readonly deciding: number };
  /** The chance of a move that the states did not decide. */
  readonly undecided: number;
  /** A win's moves begin with this one, or with one that is as good. */
  decideBy(move: Move, states: number): Generator<unknown, Decision>;
  /** For a game with two ways to write one move. */
  readonly isSame?: (one: Move, other: Move) => boolean;
}

/** A hint whose own search ran out must try this, or the ranking could know a better move than the hint. */
export function* winAtAGlance(proofs: Proofs): Generator<unknown, Move[] | undefined> {
  for (const move of proofs.moves) {
    const decision = yield* proofs.decideBy(move, proofs.states.glance);
    if (decision.verdict === 'winnable') return decision.moves;
    yield;
  }
  return undefined;
}

/** The moves of the hint and its alternatives keep the hint's chances, and come first among their equals. */
export function* rankByProof(
  proofs: Proofs,
  advising: Generator<unknown, Advice>,
  report?: (soFar: RankedMove[]) => void,
): Generator<unknown, RankedMove[]> {
  const { moves, states, undecided, isSame = (one, other) => one === other } = proofs;
  const chances = new Map<Move, number>();
  const ranking = (order: Iterable<Move>): RankedMove[] =>
    rankingOf([...order].map((move) => ({ move, wins: [chances.get(move) ?? undecided] }))).map((ranked) =>
      ranked.winChance > 0 && ranked.winChance < 1 ? { ...ranked, undecided: true } : ranked,
    );
  function* decideOpenMoves(budget: number): Generator<unknown, void> {
    for (const move of moves.filter((each) => !chances.has(each))) {
      const { verdict } = yield* proofs.decideBy(move, budget);
      if (verdict !== 'unknown') chances.set(move, verdict === 'winnable' ? 1 : 0);
      yield;
    }
  }

  yield* decideOpenMoves(states.glance);
  report?.(ranking(moves));
  const { plans, winChance, otherChances, prospect } = yield* advising;
  const hinted = plans.map(([step]) => moves.find((move) => isSame(move, step!.moves[0]!))!);
  hinted.forEach((move, index) => chances.set(move, otherChances[index - 1] ?? winChance));
  if (prospect === 'proven-loss') for (const move of moves) chances.set(move, 0);
  if (prospect === 'proven-win') yield* decideOpenMoves(states.deciding);
  return ranking(new Set([...hinted, ...moves]));
}
