// Chooses moves once every card is on show.
import { MOST_PLANS } from '../../advice/advice.ts';
import { searchShortWin } from '../../advice/known-cards.ts';
import { type Proofs, winAtAGlance } from '../../advice/proven-ranking.ts';
import type { Move } from '../../engine/move.ts';
import { budgetOf } from '../../solver/options.ts';
import { legalMoves, playLegal } from '../play.ts';
import type { KitPosition } from '../position.ts';
import { movesOf } from '../search/steps.ts';
import { lookAhead } from './guessing.ts';
import type { Opinion, Thinking } from './thinking.ts';

const STATES = { glance: 2000, deciding: 40_000 };
/** A search that runs out is more often of a lost game than of a won one. */
const UNDECIDED_CHANCE = 0.3;

export function proofsOf({ patience, solver, effort }: Thinking, position: KitPosition): Proofs {
  return {
    moves: legalMoves(patience, position),
    states: { ...STATES, deciding: STATES.deciding * effort },
    undecided: UNDECIDED_CHANCE,
    *decideBy(move, states) {
      const rest = yield* solver.decide(playLegal(patience, position, move), budgetOf(states));
      return rest.verdict === 'winnable' ? { ...rest, moves: [move, ...rest.moves] } : rest;
    },
  };
}

export function* know(
  thinking: Thinking,
  position: KitPosition,
  wantsOthers: boolean,
): Generator<unknown, Opinion> {
  const proofs = proofsOf(thinking, position);
  const decision = yield* searchShortWin(thinking.solver, position, budgetOf(proofs.states.deciding));
  let win = decision.verdict === 'winnable' ? decision.moves : undefined;
  if (decision.verdict === 'unknown') win = yield* winAtAGlance(proofs);
  if (win !== undefined) {
    const wins = [win, ...(wantsOthers ? yield* otherWins(proofs, win[0]!) : [])];
    return { proposals: wins.map((moves) => ({ moves, chance: 1 })), chance: 1, prospect: 'proven-win' };
  }
  const moves = movesOf(lookAhead(thinking, position).furthest);
  const chance = decision.verdict === 'unwinnable' ? 0 : UNDECIDED_CHANCE;
  return {
    proposals: moves.length > 0 ? [{ moves, chance }] : [],
    chance,
    prospect: chance === 0 ? 'proven-loss' : 'no-win-found',
  };
}

function* otherWins(proofs: Proofs, best: Move): Generator<unknown, Move[][]> {
  const wins: Move[][] = [];
  for (const move of proofs.moves.filter((each) => each !== best)) {
    const decision = yield* proofs.decideBy(move, STATES.glance);
    if (decision.verdict === 'winnable' && wins.push(decision.moves) === MOST_PLANS - 1) break;
  }
  return wins;
}
