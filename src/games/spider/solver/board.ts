import { type Card, KING } from '../../../cards/card.ts';
import { lowestBitIndex } from '../../../solver/bits.ts';
import { COLUMN_COUNT, SET_SIZE, type SpiderPosition } from '../position.ts';
import {
  cardCode,
  countIn,
  DEAL,
  FACE_DOWN,
  rankIn,
  shiftCode,
  sourceIn,
  targetIn,
  UNSEEN,
} from './codes.ts';
import { Columns, EMPTY } from './columns.ts';
import type { Weights } from './weights.ts';

/** A position in card codes. Columns run from the bottom up. */
export interface SpiderLayout {
  readonly columns: readonly (readonly number[])[];
  readonly stock: readonly number[];
}

export function layoutOf({ columns, stock }: SpiderPosition): SpiderLayout {
  const codes = (pieces: readonly string[]): number[] => pieces.map((piece) => cardCode(piece as Card));
  return {
    columns: columns.map(({ faceDown, faceUp }) => [
      ...codes(faceDown).map((card) => card + FACE_DOWN),
      ...codes(faceUp),
    ]),
    stock: codes(stock),
  };
}

export type Snapshot = Readonly<Pick<Board, 'table' | 'rowsLeft' | 'setsLeft'>>;

/** The position that a search has in hand. Unlike the game's own, it changes in place. */
export class Board {
  readonly columns: Columns;
  readonly table = new Int32Array(COLUMN_COUNT);
  rowsLeft: number;
  setsLeft: number;
  /** Filled by `listShifts`. */
  readonly shifts = new Int32Array(COLUMN_COUNT * COLUMN_COUNT * SET_SIZE);
  /** For each rank, the places whose top card is of it or lower, as bits. */
  readonly #topsUpTo = new Int32Array(KING + 1);
  readonly #stock: readonly number[];

  constructor({ columns, stock }: SpiderLayout, weights: Weights) {
    this.columns = new Columns(weights);
    this.table.set(
      columns.map((cards) => cards.reduce((column, card) => this.columns.with(column, card), EMPTY)),
    );
    this.#stock = stock;
    this.rowsLeft = stock.length / COLUMN_COUNT;
    this.setsLeft = (columns.flat().length + stock.length) / SET_SIZE;
  }

  get cost(): number {
    let cost = this.setsLeft * this.columns.weights.unfinishedSet;
    for (let place = 0; place < COLUMN_COUNT; place++) cost += this.columns.cost(this.table[place]!);
    return cost;
  }

  get emptyColumns(): number {
    let count = 0;
    for (let place = 0; place < COLUMN_COUNT; place++) if (this.table[place] === EMPTY) count++;
    return count;
  }

  get hiddenCards(): number {
    let count = 0;
    for (let place = 0; place < COLUMN_COUNT; place++) count += this.columns.hidden(this.table[place]!);
    return count;
  }

  /** Only a row of known cards tells one column from another. */
  get orderMatters(): boolean {
    return this.rowsLeft > 0 && this.#stock[0] !== UNSEEN;
  }

  get canDeal(): boolean {
    return this.rowsLeft > 0 && this.emptyColumns === 0;
  }

  /** A lost game: a row needs a card in every column, and only a row adds cards to the table. */
  get isStranded(): boolean {
    const onTable = this.setsLeft * SET_SIZE - this.rowsLeft * COLUMN_COUNT;
    return this.rowsLeft > 0 && onTable < COLUMN_COUNT;
  }

  /**
   * Puts the legal card moves in `shifts`, and gives their number. Once the stock is gone the order of the
   * columns means nothing, so one empty column stands for all, and no whole column moves to it.
   * A search that proves nothing may ask for that earlier.
   */
  listShifts(usesEveryEmpty = this.rowsLeft > 0): number {
    const { columns, table, shifts } = this;
    const topsUpTo = this.#topsUpTo;
    let firstEmpty = -1;
    for (let rank = 0; rank <= KING; rank++) topsUpTo[rank] = 0;
    for (let place = COLUMN_COUNT - 1; place >= 0; place--) {
      topsUpTo[rankIn(columns.topCard(table[place]!))]! |= 1 << place;
      if (table[place] === EMPTY) firstEmpty = place;
    }
    for (let rank = 1; rank <= KING; rank++) topsUpTo[rank]! |= topsUpTo[rank - 1]!;
    let listed = 0;
    for (let from = 0; from < COLUMN_COUNT; from++) {
      const column = table[from]!;
      if (column === EMPTY) continue;
      const run = columns.run(column);
      const rank = rankIn(columns.topCard(column));
      for (
        let hosts = topsUpTo[Math.min(KING, rank + run)]! ^ topsUpTo[rank]!;
        hosts !== 0;
        hosts &= hosts - 1
      ) {
        const to = lowestBitIndex(hosts);
        shifts[listed++] = shiftCode(from, to, rankIn(columns.topCard(table[to]!)) - rank);
      }
      if (firstEmpty < 0) continue;
      const most = usesEveryEmpty ? run : Math.min(run, columns.height(column) - 1);
      for (let to = firstEmpty; to < (usesEveryEmpty ? COLUMN_COUNT : firstEmpty + 1); to++) {
        if (table[to] !== EMPTY) continue;
        for (let count = most; count > 0; count--) shifts[listed++] = shiftCode(from, to, count);
      }
    }
    return listed;
  }

  allows(move: number): boolean {
    if (move === DEAL) return this.canDeal;
    const { columns, table } = this;
    const [source, target, count] = [table[sourceIn(move)]!, table[targetIn(move)]!, countIn(move)];
    if (count > columns.run(source) || sourceIn(move) === targetIn(move)) return false;
    return target === EMPTY || rankIn(columns.topCard(target)) === rankIn(columns.topCard(source)) + count;
  }

  /** The length of the run that a card move leaves on its target. */
  runAfter(move: number): number {
    const { columns, table } = this;
    const target = table[targetIn(move)]!;
    const count = countIn(move);
    const isJoined = columns.topCard(target) === columns.topCard(table[sourceIn(move)]!) + count;
    return isJoined ? columns.run(target) + count : count;
  }

  /** Whether a card move breaks up a run without making a longer one. That seldom helps, and there are many ways to do it. */
  splitsRun(move: number): boolean {
    const run = this.columns.run(this.table[sourceIn(move)]!);
    return countIn(move) < run && this.runAfter(move) <= run;
  }

  /** Whether a card move takes the last open cards off a hidden one. */
  turnsCard(move: number): boolean {
    const source = this.table[sourceIn(move)]!;
    const hidden = this.columns.hidden(source);
    return hidden > 0 && this.columns.height(source) - countIn(move) === hidden;
  }

  /** What a legal move adds to the cost, found without making it. A set that a row finishes is overlooked. */
  costOf(move: number): number {
    const { columns, table } = this;
    if (move === DEAL) {
      let cost = 0;
      for (let to = 0; to < COLUMN_COUNT; to++) cost += columns.layingCost(table[to]!, this.#nextCard(to));
      return cost;
    }
    const source = table[sourceIn(move)]!;
    const target = table[targetIn(move)]!;
    const count = countIn(move);
    const lifting = count < columns.run(source) ? 0 : this.#liftingCost(source);
    if (this.runAfter(move) === SET_SIZE)
      return lifting + this.#liftingCost(target) - columns.weights.unfinishedSet;
    return lifting + columns.layingCost(target, columns.topCard(source) + count - 1);
  }

  play(move: number): void {
    const { table } = this;
    if (move === DEAL) {
      for (let to = 0; to < COLUMN_COUNT; to++) this.#lay(to, this.#nextCard(to), 1);
      this.rowsLeft--;
      return;
    }
    const source = table[sourceIn(move)]!;
    this.#carry(source, countIn(move), sourceIn(move), targetIn(move));
  }

  snapshot(): Snapshot {
    return { table: this.table.slice(), rowsLeft: this.rowsLeft, setsLeft: this.setsLeft };
  }

  restore({ table, rowsLeft, setsLeft }: Snapshot): void {
    this.table.set(table);
    this.rowsLeft = rowsLeft;
    this.setsLeft = setsLeft;
  }

  /** A column whose top card is face up but has yet to be seen, or -1. */
  get awaitedPlace(): number {
    const { columns, table } = this;
    for (let place = 0; place < COLUMN_COUNT; place++) {
      if (table[place] !== EMPTY && columns.topCard(table[place]!) === UNSEEN) return place;
    }
    return -1;
  }

  /** Lets the awaited card be this one. */
  show(place: number, card: number): void {
    this.table[place] = this.columns.below(this.table[place]!);
    this.#lay(place, card, 1);
  }

  /** The cards may be more than one run, for a search that knows how to get them there. */
  #carry(column: number, count: number, from: number, to: number): void {
    const { columns } = this;
    const run = columns.run(column);
    if (count > run) this.#carry(columns.belowRun(column), count - run, from, to);
    else this.table[from] = columns.without(column, count);
    this.#lay(to, columns.topCard(column), Math.min(count, run));
  }

  #liftingCost(column: number): number {
    const { columns } = this;
    return columns.cost(columns.without(column, columns.run(column))) - columns.cost(column);
  }

  #nextCard(place: number): number {
    return this.#stock[this.#stock.length - this.rowsLeft * COLUMN_COUNT + place]!;
  }

  #lay(place: number, lowestCard: number, count: number): void {
    const { columns, table } = this;
    let column = table[place]!;
    for (let card = lowestCard + count - 1; card >= lowestCard; card--) column = columns.with(column, card);
    if (columns.run(column) === SET_SIZE) {
      column = columns.without(column, SET_SIZE);
      this.setsLeft--;
    }
    table[place] = column;
  }
}
