import type { Proofs } from '../../../advice/proven-ranking.ts';
import type { CardMove } from '../../../engine/move.ts';
import { budgetOf } from '../../../solver/options.ts';
import type { Decision } from '../../../solver/outcome.ts';
import { legalMoves, playLegal } from '../play.ts';
import type { FreeCellPosition } from '../position.ts';
import { decide } from '../solver/decide.ts';
import type { Effort } from './effort.ts';
import { isProgress } from './progress.ts';

/** A search that was cut short says nothing either way. */
export const UNDECIDED_CHANCE = 0.5;

/** A move that can be taken back has the verdict of the position itself, so all such moves share one search. */
export function proofsOf(position: FreeCellPosition, states: Effort): Proofs {
  const asItStands = new Map<number, Decision>();
  return {
    moves: legalMoves(position),
    states,
    undecided: UNDECIDED_CHANCE,
    *decideBy(move, most) {
      if (isProgress(position, move)) {
        const rest = yield* decide(playLegal(position, move as CardMove), budgetOf(most));
        return rest.verdict === 'winnable' ? { ...rest, moves: [move, ...rest.moves] } : rest;
      }
      const decision = asItStands.get(most) ?? (yield* decide(position, budgetOf(most)));
      asItStands.set(most, decision);
      return decision;
    },
  };
}
