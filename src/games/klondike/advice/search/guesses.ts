import type { Random } from '../../../../cards/random.ts';
import { shuffled } from '../../../../cards/shuffle.ts';
import { bitIndex, countBits, lowestBit } from '../../../../solver/bits.ts';
import { BLACK, RED } from '../../solver/bits.ts';
import { DEPTHS, type Setup } from '../../solver/setup.ts';
import { type BlindBoard, STOCK } from './blind-board.ts';

/**
 * Guesses at the unseen cards, one after another. A guess says which card is turned first, second and so on, in
 * whatever column. A round shifts one shuffle along, so that every card comes at every turn once and no plan is
 * luckier than another in the cards it shows.
 */
export class Guesses {
  readonly #setup: Setup;
  readonly #random: Random;
  readonly #unseenStock: number;
  /** Those for the columns come first. */
  #cards: number[] = [];
  #shift = -1;

  constructor(board: BlindBoard, random: Random) {
    this.#setup = board.setup;
    this.#random = random;
    this.#unseenStock = board.unseenStock;
    for (let colour = BLACK; colour <= RED; colour++) {
      for (let rest = board.unseen(colour); rest !== 0; rest &= rest - 1)
        this.#cards.push(colour * 32 + bitIndex(lowestBit(rest)));
    }
  }

  get roundLength(): number {
    return this.#cards.length;
  }

  dealNext(): void {
    const { placeOf, talonCards } = this.#setup;
    this.#shift = (this.#shift + 1) % this.roundLength;
    if (this.#shift === 0) this.#cards = shuffled(this.#cards, this.#random);
    for (let fromEnd = 1; fromEnd <= this.#unseenStock; fromEnd++) {
      const card = this.#cardAt(this.roundLength - fromEnd);
      talonCards[talonCards.length - fromEnd] = card;
      placeOf[card] = talonCards.length - fromEnd;
    }
  }

  /** Shows what a board awaits, and gives a number that stands for the cards shown. */
  reveal(board: BlindBoard): number {
    const shown = board.awaits === STOCK ? this.#nextInStock(board) : this.#layInColumn(board);
    board.reveal();
    return shown;
  }

  #nextInStock({ unseenStock }: BlindBoard): number {
    const { talonCards, draw } = this.#setup;
    const first = talonCards.length - unseenStock;
    return talonCards.slice(first, first + draw).reduce((key, card) => (key << 6) | card, 0);
  }

  #layInColumn(board: BlindBoard): number {
    const { awaits: column, depths, unseenStock } = board;
    const faceDown = countBits(board.unseen(BLACK)) + countBits(board.unseen(RED)) - unseenStock;
    const card = this.#cardAt(this.roundLength - this.#unseenStock - faceDown);
    this.#setup.bases[column * DEPTHS + ((depths >> (3 * column)) & 7)] = card;
    this.#setup.placeOf[card] = column;
    return card;
  }

  #cardAt(index: number): number {
    return this.#cards[(this.#shift + index) % this.roundLength]!;
  }
}
