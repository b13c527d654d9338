// Judges moves once the whole stock has been seen.
import { type Advice, MOST_PLANS } from '../../../advice/advice.ts';
import { provenLoss, provenWin } from '../../../advice/known-cards.ts';
import { type Proofs, winAtAGlance } from '../../../advice/proven-ranking.ts';
import { DRAW, type Move } from '../../../engine/move.ts';
import { budgetOf } from '../../../solver/options.ts';
import { cardsIn, legalMoves, playLegal, whyIllegal } from '../play.ts';
import { isWon, type PyramidPosition } from '../position.ts';
import { beamLine } from '../solver/beam.ts';
import { Board } from '../solver/board.ts';
import { decide } from '../solver/decide.ts';
import { pairsOf, replay } from '../solver/replay.ts';
import { shorten } from '../solver/shorten.ts';
import { planOf } from './plan.ts';

const STATES_FOR_A_GLANCE = 5000;
/** A search that runs out is more often of a lost game than of a won one. */
const UNDECIDED_CHANCE = 0.3;

export interface Knowing {
  readonly states: number;
  readonly beamWidth: number;
}

export function proofsOf(position: PyramidPosition, { states }: Knowing): Proofs {
  return {
    moves: legalMoves(position),
    states: { glance: STATES_FOR_A_GLANCE, deciding: states },
    undecided: UNDECIDED_CHANCE,
    isSame,
    *decideBy(move, most) {
      const rest = yield* decide(playLegal(position, move), budgetOf(most));
      return rest.verdict === 'winnable' ? { ...rest, moves: [move, ...rest.moves] } : rest;
    },
  };
}

export function* adviseKnowing(
  position: PyramidPosition,
  effort: Knowing,
  wantsOthers: boolean,
): Generator<unknown, Advice> {
  const proofs = proofsOf(position, effort);
  const decision = yield* decide(position, budgetOf(effort.states));
  let found = decision.verdict === 'winnable' ? decision.moves : undefined;
  if (decision.verdict === 'unknown') found = yield* winAtAGlance(proofs);
  if (found !== undefined) {
    const win = openCardsFirst(position, yield* shorten(position, found, effort.beamWidth));
    const lines = [win, ...(wantsOthers ? yield* otherWins(proofs, win[0]!) : [])];
    return provenWin(lines.map((line) => planOf(position, line)));
  }
  const board = new Board(position);
  const line = yield* beamLine(board, { width: effort.beamWidth, mustWin: false });
  const { moves, end } = replay(position, pairsOf(board, line));
  const plans = moves.length > 0 ? [planOf(position, openCardsFirst(position, moves))] : [];
  if (isWon(end)) return provenWin(plans);
  return decision.verdict === 'unwinnable'
    ? provenLoss(plans)
    : { plans, winChance: UNDECIDED_CHANCE, otherChances: [], prospect: 'no-win-found' };
}

function* otherWins(proofs: Proofs, best: Move): Generator<unknown, Move[][]> {
  const wins: Move[][] = [];
  for (const move of proofs.moves.filter((each) => each !== DRAW && !isSame(each, best))) {
    const decision = yield* proofs.decideBy(move, STATES_FOR_A_GLANCE);
    if (decision.verdict === 'winnable' && wins.push(decision.moves) === MOST_PLANS - 1) break;
  }
  return wins;
}

/** Nobody turns past cards in the pyramid that are to go anyway, and taking them early hinders no other move. */
function openCardsFirst(start: PyramidPosition, line: readonly Move[]): Move[] {
  const [left, moves] = [[...line], new Array<Move>()];
  for (
    let position = start;
    left.length > 0 && !isWon(position);
    position = playLegal(position, moves.at(-1)!)
  ) {
    const open = left[0] === DRAW ? left.findIndex((move) => liesOpen(position, move)) : 0;
    moves.push(...left.splice(Math.max(0, open), 1));
  }
  return moves;
}

function liesOpen(position: PyramidPosition, move: Move): boolean {
  return (
    move !== DRAW &&
    cardsIn(move).every((card) => position.pyramid.includes(card)) &&
    !whyIllegal(position, move)
  );
}

/** A pair can be named in either order. */
function isSame(one: Move, other: Move): boolean {
  return one === other || one === other.split('-').toReversed().join('-');
}
