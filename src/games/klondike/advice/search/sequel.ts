import { BlindBoard } from './blind-board.ts';
import type { Guesses } from './guesses.ts';
import { type Planner, TRIAL_PLANNING, type Worth } from './planner.ts';

/** A plan, and the plans that were found to follow it. Those depend only on the cards shown, so each is sought once. */
export class Sequel implements Worth {
  readonly win: number;
  readonly home: number;
  readonly value: number;
  /** None where the game is decided. */
  readonly #end: BlindBoard | undefined;
  #byCardsShown: Map<number, Sequel> | undefined;

  constructor({ win, home, value }: Worth, end: BlindBoard | undefined) {
    this.win = win;
    this.home = home;
    this.value = value;
    this.#end = end?.isAsGoodAsWon ? undefined : end;
  }

  /** Plays on blind through the present guess, for so many cards. `board` is for scratch. */
  after(reveals: number, guesses: Guesses, planner: Planner, board: BlindBoard): Sequel {
    if (reveals === 0 || this.#end === undefined) return this;
    board.copy(this.#end);
    const shown = guesses.reveal(board);
    this.#byCardsShown ??= new Map();
    let next = this.#byCardsShown.get(shown);
    if (next === undefined) {
      planner.search(board, TRIAL_PLANNING);
      next = new Sequel(planner.best, planner.bestPlan && copyOf(planner.bestPlan.board));
      this.#byCardsShown.set(shown, next);
    }
    return next.after(reveals - 1, guesses, planner, board);
  }
}

function copyOf(board: BlindBoard): BlindBoard {
  const copy = new BlindBoard(board.setup);
  copy.copy(board);
  return copy;
}
