import { type Card, ORDERED_DECK } from '../../../cards/card.ts';
import type { Random } from '../../../cards/random.ts';
import { shuffled } from '../../../cards/shuffle.ts';
import { DRAW, type Move } from '../../../engine/move.ts';
import { budgetOf } from '../../../solver/options.ts';
import { cardsIn, legalMoves, playLegal } from '../play.ts';
import type { PyramidPosition, PyramidView } from '../position.ts';
import { Board } from '../solver/board.ts';
import { run } from '../solver/decide.ts';
import { Search } from '../solver/search.ts';

const TRIAL = budgetOf(3000);
/** A guess that takes longer than a trial is more often lost than won. */
const WORTH_OF_UNDECIDED = 0.3;

export interface Option {
  readonly move: Move;
  /** The share of the guesses in which the solver wins after it. */
  wins: number;
}

export function unseenCards({ pyramid, stock, waste, removed }: PyramidView): Card[] {
  const seen = new Set([...pyramid, ...stock, ...waste, ...removed]);
  return ORDERED_DECK.filter((card) => !seen.has(card));
}

export function imagine(view: PyramidView, unseen: readonly Card[]): PyramidPosition {
  let next = 0;
  return { ...view, stock: view.stock.map((card) => card ?? unseen[next++]!) };
}

/** Solves the same guesses at the stock's order after each legal move. The best move comes first. */
export function* rankMoves(view: PyramidView, guesses: number, random: Random): Generator<unknown, Option[]> {
  const unseen = unseenCards(view);
  const moves = legalMoves(imagine(view, unseen));
  // A king is only ever in the way.
  const king = moves.find((move) => move.endsWith('-f'));
  const options = (king ? [king] : moves).map((move): Option => ({ move, wins: 0 }));
  for (let guess = 0; guess < guesses; guess++) {
    const position = imagine(view, shuffled(unseen, random));
    for (const option of options) {
      const board = new Board(playLegal(position, option.move));
      const search = new Search(board);
      search.start(board.start);
      option.wins += (yield* run(search, TRIAL)) === undefined ? Number(search.isWon) : WORTH_OF_UNDECIDED;
    }
  }
  const progress = ({ move }: Option): number =>
    move === DRAW ? -1 : cardsIn(move).filter((card) => view.pyramid.includes(card)).length;
  return options
    .map(({ move, wins }) => ({ move, wins: wins / guesses }))
    .toSorted((one, other) => other.wins - one.wins || progress(other) - progress(one));
}
