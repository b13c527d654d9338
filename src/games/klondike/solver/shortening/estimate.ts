import { bitIndex, countBits, lowestBit } from '../../../../solver/bits.ts';
import { BLACK, RED, twins } from '../bits.ts';
import { type Board, HOME } from '../board.ts';
import { DEPTHS, type Setup } from '../setup.ts';
import { turnsThrough } from './priced-board.ts';
import { type Weights, weightsFor } from './weights.ts';

const KING_BIT = 12;

/** Judges how many moves a board is from a win. */
export class Estimator {
  readonly #setup: Setup;
  readonly #weights: Weights;
  // By column and depth, over the dealt cards that are left.
  readonly #blockers = new Int32Array(7 * DEPTHS);
  readonly #burden = new Int32Array(7 * DEPTHS);
  /** For a talon place, the earlier places that hold lower cards of its suit. */
  readonly #lowerBefore: Int32Array;

  constructor(setup: Setup) {
    this.#setup = setup;
    this.#weights = weightsFor(setup.position.rules);
    for (let column = 0; column < 7; column++) this.#weighColumn(column);
    this.#lowerBefore = Int32Array.from(setup.talonCards, (card, place) =>
      setup.talonCards
        .slice(0, place)
        .reduce((places, other, at) => (mustPrecede(other, card) ? places | (1 << at) : places), 0),
    );
  }

  #weighColumn(column: number): void {
    const weights = this.#weights;
    const dealt = this.#setup.bases
      .slice(column * DEPTHS + 1, (column + 1) * DEPTHS)
      .filter((card) => card >= 0);
    dealt.forEach((card, height) => {
      const at = column * DEPTHS + height + 1;
      const beneath = dealt.slice(0, height);
      const blocks = beneath.some((other) => mustPrecede(other, card)) ? 1 : 0;
      const overshoot = Math.max(0, ...beneath.map((other) => (card & 15) - (other & 15)));
      this.#blockers[at] = this.#blockers[at - 1]! + blocks;
      this.#burden[at] =
        this.#burden[at - 1]! +
        weights.dealtCard +
        weights.dealtBlocker * blocks +
        weights.dealtHeight * height +
        weights.dealtOvershoot * overshoot;
    });
  }

  /** A lower bound: each card goes home, the stock is turned, and a card over a lower one of its suit moves twice. */
  leastMoves(board: Board): number {
    let moves = 52 - board.cardsHome + turnsThrough(board.talon & (-1 << board.cut), this.#setup.draw);
    for (let depths = board.depths, at = 0; depths !== 0; depths >>= 3, at += DEPTHS) {
      moves += this.#blockers[at + (depths & 7)]!;
    }
    return moves;
  }

  /** A guess, good only for ranking the boards that took equally many moves. Lower is better. */
  guess(board: Board): number {
    const weights = this.#weights;
    const black = board.sets[HOME + BLACK]!;
    const red = board.sets[HOME + RED]!;
    const everySuit = black & twins(black) & red & twins(red);
    let guess =
      this.#weighTalon(board) -
      weights.cardHome * board.cardsHome -
      weights.rankHome * countBits(everySuit & 0xffff) -
      weights.passLeft * board.passesLeft;
    for (let depths = board.depths, at = 0; depths !== 0; depths >>= 3, at += DEPTHS) {
      guess += this.#burden[at + (depths & 7)]!;
    }
    return guess;
  }

  #weighTalon({ talon, cut }: Board): number {
    const weights = this.#weights;
    const { talonCards, draw } = this.#setup;
    const stock = talon & (-1 << cut);
    let weight = weights.stockTurn * turnsThrough(stock, draw) + weights.stockCard * countBits(stock);
    for (let rest = talon ^ stock; rest !== 0; rest &= rest - 1) {
      const place = bitIndex(lowestBit(rest));
      weight += weights.wasteCard + weights.wasteLowness * (KING_BIT - (talonCards[place]! & 15));
      if (talon & this.#lowerBefore[place]!) weight += weights.wasteBlocker;
    }
    return weight;
  }
}

function mustPrecede(one: number, other: number): boolean {
  return one >> 4 === other >> 4 && one < other;
}
