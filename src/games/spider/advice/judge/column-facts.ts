import type { Network } from '../../../../advice/network/network.ts';
import { starts } from '../../../../advice/network/weights.ts';
import { FACE_DOWN, rankIn, UNSEEN } from '../../solver/codes.ts';
import { type Columns, EMPTY } from '../../solver/columns.ts';
import { ROW } from './layout.ts';

/**
 * A "stretch" is as many cards as fall in rank, in any suits, and a "gap" is where one lies on another. Sets of
 * ranks are the bits of one word, and sets of cards those of two.
 */
export const FACT = starts({
  row: 1,
  /** Sets of ranks: the top card, and the card under the top stretch. */
  top: 1,
  under: 1,
  /** Sets of ranks: what the top stretch needs to go on, the next one, and all of them. */
  firstNeed: 1,
  secondNeed: 1,
  needs: 1,
  /** The ranks that the upper runs of the top stretch can wait on while it moves. */
  waits: 1,
  /** The first of the rows that the column's prospects choose among. */
  prospect: 1,
  /** Hidden cards, gaps and changes of suit, a byte each, so that they add up at once. */
  counts: 1,
  /** Sets of cards: all that are open, those in the top stretch and in the top two, and those on their own suit. */
  open: 2,
  near: 2,
  fairlyNear: 2,
  linked: 2,
  /** Sets of cards: the highest and the lowest of each run in the top stretch. */
  heads: 2,
  tails: 2,
});

const SEAT = { table: 0, hidden: 1, offSuit: 2, higher: 3, lower: 4 };
const MOST_PATTERNS = 256;

/** What the network needs to know of each column by itself. A column is read once, however many tables it is on. */
export class ColumnFacts {
  words = new Int32Array(512 * FACT.count);
  readonly #columns: Columns;
  readonly #network: Network;
  readonly #patterns = new Int32Array(MOST_PATTERNS);

  constructor(columns: Columns, network: Network) {
    this.#columns = columns;
    this.#network = network;
  }

  /** Where the column's facts start in `words`. */
  find(column: number): number {
    const at = this.#columns.numberOf(column) * FACT.count;
    if (at >= this.words.length) {
      const grown = new Int32Array(2 * at);
      grown.set(this.words);
      this.words = grown;
    }
    if (this.words[at + FACT.row] === 0) {
      this.words[at + FACT.row] = this.#network.bundle(this.#patterns, this.#read(column, at));
    }
    return at;
  }

  /** Adds the rows that the column's own row is the sum of. */
  listPatterns(column: number, list: number[]): void {
    const count = this.#read(column, this.find(column));
    for (let index = 0; index < count; index++) list.push(this.#patterns[index]!);
  }

  /** Goes down the column a run at a time. Gives the number of patterns. */
  #read(column: number, at: number): number {
    const { words } = this;
    const columns = this.#columns;
    const patterns = this.#patterns;
    const hidden = columns.hidden(column);
    const isAwaited = column !== EMPTY && columns.topCard(column) === UNSEEN;
    let count = 0;
    let stretches = 0;
    let offSuit = 0;
    let footRank = 0;
    for (
      let rest = isAwaited ? EMPTY : column, runs = 0;
      rest !== EMPTY && columns.topCard(rest) < FACE_DOWN;
      runs++
    ) {
      const tail = columns.topCard(rest);
      const length = columns.run(rest);
      const rank = rankIn(tail) + length - 1;
      rest = columns.belowRun(rest);
      const host = columns.topCard(rest);
      const seat = seatOf(rank, rest === EMPTY, host);
      this.#noteRun(at, tail, length, stretches);
      patterns[count++] = ROW.run + ((rank - 1) * 13 + length - 1) * 2 + Math.min(stretches, 1);
      patterns[count++] = ROW.seat + (Math.min(stretches + Math.min(runs, 1), 4) * 13 + rank - 1) * 5 + seat;
      footRank = rank;
      const need = 1 << (rank + 1);
      if (seat === SEAT.offSuit) {
        if (stretches === 0) words[at + FACT.waits]! |= need;
        offSuit++;
        continue;
      }
      words[at + FACT.needs]! |= need;
      if (stretches < 2) words[at + FACT.firstNeed + stretches] = need;
      if (seat >= SEAT.higher) {
        if (stretches === 0) words[at + FACT.under] = 1 << rankIn(host);
        patterns[count++] = ROW.gap + (Math.min(stretches, 1) * 13 + rank - 1) * 13 + rankIn(host) - 1;
      }
      stretches++;
    }
    const topRank = rankIn(columns.topCard(column));
    const depth = Math.min(hidden, 5);
    // A column with no stretch changes no suit, so that outline is free to stand for an awaited card.
    const outline = isAwaited ? 1 : Math.min(stretches, 6) * 5 + Math.min(offSuit, 4);
    patterns[count++] = ROW.outline + depth * 35 + outline;
    patterns[count++] = ROW.foot + depth * 14 + footRank;
    patterns[count++] = ROW.top + topRank * 3 + (hidden > 0 ? 2 : Number(stretches > 1));
    words[at + FACT.top] = (1 << topRank) & ~1;
    words[at + FACT.counts] = hidden | (Math.max(0, stretches - 1) << 8) | (offSuit << 16);
    const kind = Math.min(hidden, 3) * 5 + Math.min(stretches, 5) - 1;
    words[at + FACT.prospect] = stretches === 0 ? 0 : ROW.prospect + kind * 24;
    return count;
  }

  #noteRun(at: number, tail: number, length: number, stretchesAbove: number): void {
    const { words } = this;
    const half = at + (tail >> 5);
    const cards = ((1 << length) - 1) << tail;
    const head = 1 << (tail + length - 1);
    words[half + FACT.open]! |= cards;
    words[half + FACT.linked]! |= cards ^ head;
    if (stretchesAbove < 2) words[half + FACT.fairlyNear]! |= cards;
    if (stretchesAbove > 0) return;
    words[half + FACT.near]! |= cards;
    words[half + FACT.heads]! |= head;
    words[half + FACT.tails]! |= 1 << tail;
  }
}

function seatOf(rank: number, isOnTable: boolean, host: number): number {
  if (isOnTable) return SEAT.table;
  if (host >= FACE_DOWN) return SEAT.hidden;
  if (rankIn(host) === rank + 1) return SEAT.offSuit;
  return rankIn(host) > rank ? SEAT.higher : SEAT.lower;
}
