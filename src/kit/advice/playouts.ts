import { BestFirst } from '../search/best-first.ts';
import type { Board } from '../search/board.ts';
import type { Tactics } from '../search/tactics.ts';
import { Stretch } from './stretch.ts';

const CAPACITY = 256;
const STATES_FOR_A_CHOICE = 30;
/** A game with every card known that is not lost within so many positions is seldom lost at all. */
const STATES_FOR_AN_ENDING = 60;
/** A lost game is worth this at most, and less for each card that is left. So a near miss counts for something. */
const [WORTH_OF_NEAR_MISS, FADING] = [0.4, 0.75];

/** Plays a guess out as a quick blind player would: up to each new card, by the line that looks best. */
export class Playouts {
  readonly #board: Board;
  readonly #stretch: Stretch;
  readonly #ending: BestFirst;

  constructor(board: Board, tactics: Tactics) {
    this.#board = board;
    this.#stretch = new Stretch(board, tactics, CAPACITY);
    this.#ending = new BestFirst(board, tactics, CAPACITY);
  }

  /** From 0 to 1. The moves stay on the board. */
  worth(): number {
    const left = this.#playOn();
    return left === 0 ? 1 : WORTH_OF_NEAR_MISS * FADING ** (left - 1);
  }

  /** Gives the cards that it could not clear. */
  #playOn(): number {
    const [board, stretch, ending] = [this.#board, this.#stretch, this.#ending];
    while (!board.isWon && board.allFaceDown + board.stockSize > 0) {
      stretch.explore(STATES_FOR_A_CHOICE);
      if (stretch.ends.length === 0) return stretch.fewestToClear;
      const best = stretch.ends.reduce((one, other) => (other.worth > one.worth ? other : one));
      for (const step of stretch.lineTo(best)) board.play(step);
    }
    ending.start();
    ending.advance(STATES_FOR_AN_ENDING);
    return ending.isOver ? ending.fewestToClear : 0;
  }
}
