import type { Random } from '../../../../cards/random.ts';
import { shuffled } from '../../../../cards/shuffle.ts';
import { DEPTHS, type Setup } from '../../solver/setup.ts';
import { type BlindBoard, NOTHING } from './blind-board.ts';

/**
 * Deals the unseen cards into a setup, one guess after another. A round shifts one shuffle through all the places,
 * so that every card lies in every place once and no plan is luckier than another in the card it shows.
 */
export class Guesses {
  readonly #setup: Setup;
  readonly #random: Random;
  /** Indexes into the setup's bases. */
  readonly #faceDown: number[] = [];
  readonly #firstUnseenPlace: number;
  #cards: number[];
  #shift = 0;

  constructor(board: BlindBoard, random: Random) {
    const { setup } = board;
    this.#setup = setup;
    this.#random = random;
    for (let column = 0; column < 7; column++) {
      const depth = (board.depths >> (3 * column)) & 7;
      const hasBase = board.awaits === NOTHING || board.awaits !== column;
      for (let below = 1; below <= depth - (hasBase ? 1 : 0); below++)
        this.#faceDown.push(column * DEPTHS + below);
    }
    this.#firstUnseenPlace = setup.talonCards.length - board.unseenStock;
    const cards = [
      ...this.#faceDown.map((at) => setup.bases[at]!),
      ...setup.talonCards.slice(this.#firstUnseenPlace),
    ];
    this.#cards = cards.toSorted((one, other) => one - other);
  }

  get roundLength(): number {
    return this.#cards.length;
  }

  dealNext(): void {
    const { bases, placeOf, talonCards } = this.#setup;
    if (this.#shift === 0) this.#cards = shuffled(this.#cards, this.#random);
    const cards = this.#cards;
    let next = this.#shift;
    for (const at of this.#faceDown) {
      const card = cards[next++ % cards.length]!;
      bases[at] = card;
      placeOf[card] = Math.floor(at / DEPTHS);
    }
    for (let place = this.#firstUnseenPlace; place < talonCards.length; place++) {
      const card = cards[next++ % cards.length]!;
      talonCards[place] = card;
      placeOf[card] = place;
    }
    this.#shift = (this.#shift + 1) % cards.length;
  }
}
