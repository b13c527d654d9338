import { KING } from '../../../cards/card.ts';
import { FACE_DOWN, rankIn, UNSEEN } from './codes.ts';
import type { Weights } from './weights.ts';

export const EMPTY = 0;

const TOP_CARD = 0;
const BELOW = 1;
const RUN = 2;
const BELOW_RUN = 3;
const COST = 4;
const HEIGHT = 5;
const HIDDEN = 6;
const GAPS = 7;
const FIRST_ABOVE = 8;
const NEXT_BESIDE = 9;
const STRIDE = 10;

/**
 * Numbers every column that a search meets, as a card on a shorter column. Two columns are alike exactly when
 * their numbers are, so ten numbers are a whole key, and each column is measured only once.
 */
export class Columns {
  readonly weights: Weights;
  #words = new Int32Array(256 * STRIDE);
  #end = STRIDE;

  constructor(weights: Weights) {
    this.weights = weights;
  }

  /** With the copy that growing takes. */
  get bytesNeeded(): number {
    return this.#words.byteLength * 3;
  }

  topCard(column: number): number {
    return this.#words[column + TOP_CARD]!;
  }

  /** Counts the columns from 0, in the order that they were met. */
  numberOf(column: number): number {
    return (column / STRIDE) | 0;
  }

  /** The column without its top card, and with none turned. */
  below(column: number): number {
    return this.#words[column + BELOW]!;
  }

  belowRun(column: number): number {
    return this.#words[column + BELOW_RUN]!;
  }

  /** How many cards can move together. */
  run(column: number): number {
    return this.#words[column + RUN]!;
  }

  cost(column: number): number {
    return this.#words[column + COST]!;
  }

  height(column: number): number {
    return this.#words[column + HEIGHT]!;
  }

  hidden(column: number): number {
    return this.#words[column + HIDDEN]!;
  }

  with(column: number, card: number): number {
    const words = this.#words;
    let above = words[column + FIRST_ABOVE]!;
    while (above !== EMPTY && words[above + TOP_CARD] !== card) above = words[above + NEXT_BESIDE]!;
    return above === EMPTY ? this.#add(column, card) : above;
  }

  /** Takes off cards of the top run, and turns the card that this uncovers. */
  without(column: number, count: number): number {
    const words = this.#words;
    let rest = column;
    if (count === words[column + RUN]) rest = words[column + BELOW_RUN]!;
    else for (let taken = 0; taken < count; taken++) rest = words[rest + BELOW]!;
    const card = words[rest + TOP_CARD]!;
    return card < FACE_DOWN ? rest : this.with(words[rest + BELOW]!, card - FACE_DOWN);
  }

  /** What laying a face-up card on the column adds to its cost. */
  layingCost(column: number, card: number): number {
    const { weights } = this;
    if (column === EMPTY) return rankIn(card) === KING ? weights.kingsColumn : weights.usedColumn;
    const host = this.topCard(column) & ~FACE_DOWN;
    const fall = rankIn(host) - rankIn(card);
    if (fall === 1 && card !== UNSEEN) return host === card + 1 ? 0 : weights.offSuit;
    const blocking = fall < 0 && host !== UNSEEN ? weights.blocking : 0;
    return weights.gap + blocking + Math.floor(weights.firstGap / (1 + this.#words[column + GAPS]!));
  }

  #add(below: number, card: number): number {
    if (this.#end === this.#words.length) {
      const grown = new Int32Array(this.#end * 2);
      grown.set(this.#words);
      this.#words = grown;
    }
    const words = this.#words;
    const column = this.#end;
    this.#end += STRIDE;
    const isHidden = card >= FACE_DOWN;
    const host = this.topCard(below);
    const extendsRun = !isHidden && card !== UNSEEN && host === card + 1;
    const leavesGap = below !== EMPTY && rankIn(host) !== rankIn(card) + 1;
    const hiding = isHidden ? this.weights.hiddenCard : 0;
    words[column + TOP_CARD] = card;
    words[column + BELOW] = below;
    words[column + RUN] = extendsRun ? this.run(below) + 1 : 1;
    words[column + BELOW_RUN] = extendsRun ? words[below + BELOW_RUN]! : below;
    words[column + COST] = this.cost(below) + this.layingCost(below, card & ~FACE_DOWN) + hiding;
    words[column + HEIGHT] = this.height(below) + 1;
    words[column + HIDDEN] = this.hidden(below) + Number(isHidden);
    words[column + GAPS] = words[below + GAPS]! + Number(leavesGap);
    words[column + NEXT_BESIDE] = words[below + FIRST_ABOVE]!;
    words[below + FIRST_ABOVE] = column;
    return column;
  }
}
