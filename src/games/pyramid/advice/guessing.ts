// Judges moves while the stock has unseen cards.
import { type Card, ORDERED_DECK } from '../../../cards/card.ts';
import { type RankedMove, rankingOf, roundedChance, type Trials } from '../../../advice/ranking.ts';
import { Random } from '../../../cards/random.ts';
import { shuffled } from '../../../cards/shuffle.ts';
import { DRAW, type Move } from '../../../engine/move.ts';
import { budgetOf } from '../../../solver/options.ts';
import { cardsIn, legalMoves, playLegal } from '../play.ts';
import type { PyramidPosition, PyramidView } from '../position.ts';
import { Board } from '../solver/board.ts';
import { run } from '../solver/decide.ts';
import { Search } from '../solver/search.ts';

const STATES_FOR_A_TRIAL = 3000;
/** On average. Where the guesses are harder there are fewer of them, so that a hint's time has a bound. */
const STATES_FOR_A_GUESS = 5000;
/** A guess that takes longer than a trial is more often lost than won. */
const WORTH_OF_UNDECIDED = 0.3;
/** The solver wins a guess knowing the whole stock. That flatters a player who will not get a second pass. */
const SHARE_WON_BLIND = { 1: 0.4, 3: 1 };
/** Guesses prove nothing, however many agree. */
const LEAST_DOUBT = 0.01;
const GUESSES_FOR_A_REPORT = 2;

export interface Guessing {
  readonly guesses: number;
  readonly seed: number;
  /** Without it, a king that can go is the only move that is judged. */
  readonly wantsAll: boolean;
}

export function unseenCards({ pyramid, stock, waste, removed }: PyramidView): Card[] {
  const seen = new Set([...pyramid, ...stock, ...waste, ...removed]);
  return ORDERED_DECK.filter((card) => !seen.has(card));
}

export function imagine(view: PyramidView, unseen: readonly Card[]): PyramidPosition {
  let next = 0;
  return { ...view, stock: view.stock.map((card) => card ?? unseen[next++]!) };
}

/** Solves the same guesses at the stock's order after each legal move. */
export function* rankByGuessing(
  view: PyramidView,
  { guesses, seed, wantsAll }: Guessing,
  report?: (soFar: RankedMove[]) => void,
): Generator<unknown, RankedMove[]> {
  const [unseen, random] = [unseenCards(view), new Random(seed)];
  const moves = legalMoves(imagine(view, unseen)).toSorted(
    (one, other) => appealOf(view, other) - appealOf(view, one),
  );
  const hasKing = moves.some(takesKing);
  const trials = moves
    .slice(0, hasKing && !wantsAll ? 1 : undefined)
    .map((move) => ({ move, wins: new Array<number>() }));
  for (let guess = 0, spent = 0; guess < guesses && spent < guesses * STATES_FOR_A_GUESS; guess++) {
    const position = imagine(view, shuffled(unseen, random));
    const board = new Board(position);
    // One search serves all the moves, so a loss is proven only once.
    const search = new Search(board);
    for (const { move, wins } of trials) {
      search.start(board.stateOf(playLegal(position, move)));
      const { states } = search;
      const ranOut = yield* run(search, budgetOf(states + STATES_FOR_A_TRIAL));
      // A king meets the same guesses whether or not the other moves are judged.
      if (!hasKing || move === moves[0]) spent += search.states - states;
      const worth = ranOut === undefined ? Number(search.isWon) : WORTH_OF_UNDECIDED;
      // A king is only ever in the way, so no move can do better than taking one.
      wins.push(hasKing ? Math.min(worth, trials[0]!.wins[guess] ?? worth) : worth);
    }
    if ((guess + 1) % GUESSES_FOR_A_REPORT === 0) report?.(rankingFrom(view, trials));
    yield;
  }
  return rankingFrom(view, trials);
}

function takesKing(move: Move): boolean {
  return move.endsWith('-f');
}

/** Settles a tie: a king, then the pair that takes most from the pyramid, and a turn last. */
function appealOf({ pyramid }: PyramidView, move: Move): number {
  if (move === DRAW) return -1;
  return cardsIn(move).filter((card) => pyramid.includes(card)).length + (takesKing(move) ? 3 : 0);
}

function rankingFrom(view: PyramidView, trials: readonly Trials[]): RankedMove[] {
  const total = ({ wins }: Trials): number => wins.reduce((sum, win) => sum + win, 0);
  const shareUnseen = unseenCards(view).length / (view.stock.length + view.waste.length);
  const discount = SHARE_WON_BLIND[view.rules.passes] ** shareUnseen;
  return rankingOf(
    trials.toSorted((one, other) => total(other) - total(one)),
    (mean) => roundedChance(Math.min(1 - LEAST_DOUBT, Math.max(LEAST_DOUBT, mean * discount))),
  );
}
