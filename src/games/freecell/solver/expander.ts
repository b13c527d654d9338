import { KING } from '../../../cards/card.ts';
import { lowestBitIndex } from '../../../solver/bits.ts';
import { COLUMN_COUNT } from '../position.ts';
import { cardsHome, CODES, HOME, NOTHING, packMove, SLOT_COUNT, SLOTS } from './board.ts';
import type { MoveQueue } from './queue.ts';
import { QUICK, type Weights } from './weights.ts';

/** Keeps costs above zero, although some weights are below. */
const BASE_COST = 1000;
const NO_SLOT = -1;
const CROWD_BITS = 9;

/** Twins in rank and colour are of one kind. A card builds on the kind `hostKindOf` it. */
function kindOf(card: number): number {
  return ((card >> 2) << 1) | (card & 1);
}

function hostKindOf(card: number): number {
  return (kindOf(card) + 2) ^ 1;
}

function buildsOn(card: number, host: number): boolean {
  return (((card + 4) ^ 1 ^ host) & ~2) === 0;
}

/** How a card lies on another. The next number up stands for the same with a lower card somewhere beneath. */
const BUILT = 0;
const LOOSE = 2;
const LOOSE_ON_LOWER = 4;
const LIES = Uint8Array.from({ length: CODES << 6 }, (_, pair) => {
  const [card, host] = [pair >> 6, pair & 63];
  if (buildsOn(card, host)) return BUILT;
  return card >> 2 > host >> 2 ? LOOSE_ON_LOWER : LOOSE;
});

/**
 * Queues a position's moves, each with an estimate of the position that it leads to. Most are never tried, so
 * those positions are not built.
 *
 * No win is lost by what is left out. Free cells are alike and so are empty columns, so one of each is tried. Moving
 * a whole column to an empty one changes nothing. Any run can also move card by card, and every move of one card is
 * tried, so only the longest run is tried on an empty column.
 */
export class Expander {
  readonly #queue: MoveQueue;
  #weights = QUICK;
  #cellCount = 0;
  /** By how many ranks a card is above its foundation. */
  readonly #coverCost = new Int32Array(KING + 1);
  /** By the number of free cells and empty columns together. */
  readonly #roomCost = new Int32Array(SLOT_COUNT + 2);
  readonly #lieCost = new Int32Array(LOOSE_ON_LOWER + 2);
  /** The states seen, by a hash of their foundations. */
  readonly #crowds = new Int32Array(1 << CROWD_BITS);

  // The rest describes the position in hand. These are by card, and cover it and all beneath it.
  readonly #lowestRank = new Uint8Array(CODES).fill(KING + 1);
  /** What each card on top of it pays for being in the way. */
  readonly #toll = new Int32Array(CODES);
  readonly #stack = new Uint8Array(CODES);
  /** By kind: a bit for each column that ends in it. */
  readonly #columnsEndingIn = new Uint8Array(32);
  /** A bit for each kind that ends a column, that a column's last card builds on, and that a cell's card does. */
  #lastKinds = 0;
  #hostsForColumns = 0;
  #hostsForCells = 0;
  #freeCells = 0;
  #emptyColumns = 0;
  #freeCell = NO_SLOT;
  #emptyColumn = NO_SLOT;

  constructor(queue: MoveQueue) {
    this.#queue = queue;
  }

  use(weights: Weights, cellCount: number): void {
    this.#weights = weights;
    this.#cellCount = cellCount;
    this.#crowds.fill(0);
    const blocker = weights.loose + weights.looseBlocker;
    this.#lieCost.set([0, weights.builtBlocker, weights.loose, blocker, 0, blocker + weights.looseOnLower]);
    this.#coverCost.set([0, weights.overNext, weights.overSecond, weights.overThird, weights.overFourth]);
    this.#roomCost.set([weights.noRoom, weights.roomForOne, weights.roomForTwo]);
  }

  expand(bytes: Uint8Array, at: number, state: number, steps: number): void {
    const { card, step, crowding } = this.#weights;
    const foundations = bytes[at]! | (bytes[at + 1]! << 4) | (bytes[at + 2]! << 8) | (bytes[at + 3]! << 12);
    const crowd = this.#crowds[Math.imul(foundations, 0x9e37_79b1) >>> (32 - CROWD_BITS)]!++;
    const history = step * (steps + 1) + ((crowding * Math.sqrt(crowd)) | 0);
    const cost = BASE_COST + history + this.#survey(bytes, at) + card * (52 - cardsHome(bytes, at));
    for (let slot = 0; slot < SLOT_COUNT; slot++) {
      if (bytes[at + SLOTS + slot] !== NOTHING) this.#queueMovesFrom(bytes, at, state, slot, cost);
    }
    for (let column = 0; column < COLUMN_COUNT; column++) {
      this.#columnsEndingIn[kindOf(bytes[at + SLOTS + column]!)] = 0;
    }
  }

  /** Takes in the position, and gives the cost of where its cards lie. */
  #survey(bytes: Uint8Array, at: number): number {
    const weights = this.#weights;
    let cost = 0;
    this.#lastKinds = this.#hostsForColumns = this.#hostsForCells = this.#freeCells = this.#emptyColumns = 0;
    this.#freeCell = this.#emptyColumn = NO_SLOT;
    for (let slot = COLUMN_COUNT + this.#cellCount - 1; slot >= COLUMN_COUNT; slot--) {
      const card = bytes[at + SLOTS + slot]!;
      if (card === NOTHING) {
        this.#freeCells++;
        this.#freeCell = slot;
      } else {
        this.#hostsForCells |= 1 << hostKindOf(card);
        cost += weights.cellRank * (card >> 2);
      }
    }
    for (let column = COLUMN_COUNT - 1; column >= 0; column--) {
      const last = bytes[at + SLOTS + column]!;
      if (last === NOTHING) {
        this.#emptyColumns++;
        this.#emptyColumn = column;
      } else {
        this.#columnsEndingIn[kindOf(last)]! |= 1 << column;
        this.#lastKinds |= 1 << kindOf(last);
        this.#hostsForColumns |= 1 << hostKindOf(last);
        cost += this.#surveyColumn(bytes, at, last);
      }
    }
    return cost + weights.filledCell * (this.#cellCount - this.#freeCells);
  }

  /** The search spends most of its time here, so the inner loop does without branches. */
  #surveyColumn(bytes: Uint8Array, at: number, last: number): number {
    const stack = this.#stack;
    const tolls = this.#toll;
    const lowestRanks = this.#lowestRank;
    const coverCost = this.#coverCost;
    const lieCost = this.#lieCost;
    let height = 0;
    for (let card = last; card !== NOTHING; card = bytes[at + card]!) stack[height++] = card;
    let host = stack[--height]!;
    let cost = this.#baseCost(host);
    let toll = (tolls[host] = coverCost[(host >> 2) - bytes[at + (host & 3)]!]!);
    let lowestRank = (lowestRanks[host] = host >> 2);
    while (height > 0) {
      const card = stack[--height]!;
      const rank = card >> 2;
      const blocks = (lowestRank - rank) >>> 31;
      cost = (cost + toll + lieCost[LIES[(card << 6) | host]! + blocks]!) | 0;
      tolls[card] = toll = (toll + coverCost[rank - bytes[at + (card & 3)]!]!) | 0;
      lowestRanks[card] = lowestRank = rank + ((lowestRank - rank) & (0 - blocks));
      host = card;
    }
    return cost;
  }

  #baseCost(card: number): number {
    return this.#weights.filledColumn + this.#weights.lowBase * (KING - (card >> 2));
  }

  /** For a run of this length that starts with the card. */
  #placeCost(card: number, host: number, length: number): number {
    if (host === NOTHING) return this.#baseCost(card);
    const excess = (card >> 2) - this.#lowestRank[host]!;
    const head = this.#lieCost[LIES[(card << 6) | host]! + ((0 - excess) >>> 31)]!;
    const rest = length === 1 ? 0 : Math.max(0, Math.min(length, excess) - 1) * this.#weights.builtBlocker;
    return head + rest + length * this.#toll[host]!;
  }

  #queueMovesFrom(bytes: Uint8Array, at: number, state: number, from: number, cost: number): void {
    const weights = this.#weights;
    const isCell = from >= COLUMN_COUNT;
    const longest = (this.#freeCells + 1) << this.#emptyColumns;
    const last = bytes[at + SLOTS + from]!;
    const onward = (this.#hostsForCells >> kindOf(last)) & 1 ? weights.hostsCell : 0;
    for (let card = last, length = 1; length <= longest; length++) {
      const beneath = isCell ? NOTHING : bytes[at + card]!;
      const isHead = !buildsOn(card, beneath);
      const hosts = this.#columnsEndingIn[hostKindOf(card)]!;
      const fitsEmpty =
        this.#emptyColumns > 0 &&
        (isCell || beneath !== NOTHING) &&
        length * 2 <= longest &&
        (length === 1 || isHead);
      if (length === 1 || hosts !== 0 || fitsEmpty) {
        const room = this.#freeCells + this.#emptyColumns + (beneath === NOTHING ? 1 : 0);
        const lifted = isCell
          ? cost - weights.filledCell - weights.cellRank * (card >> 2)
          : cost -
            this.#placeCost(card, beneath, length) +
            this.#baringCost(bytes, at, beneath) +
            (isHead ? 0 : weights.splitsRun);
        if (fitsEmpty) {
          const placed = this.#baseCost(card) + weights.toEmptyColumn + onward;
          this.#queue.add(
            state,
            packMove(card, from, this.#emptyColumn),
            lifted + placed + this.#roomCost[room - 1]!,
          );
        }
        for (let left = hosts; left !== 0; left &= left - 1) {
          const to = lowestBitIndex(left);
          const host = bytes[at + SLOTS + to]!;
          const placed = this.#placeCost(card, host, length) + onward;
          this.#queue.add(state, packMove(card, from, to), lifted + placed + this.#roomCost[room]!);
        }
        if (length === 1) this.#queueMovesOff(bytes, at, state, from, lifted, room);
      }
      if (isHead) break;
      card = beneath;
    }
  }

  /** To a cell and to the foundation. */
  #queueMovesOff(
    bytes: Uint8Array,
    at: number,
    state: number,
    from: number,
    lifted: number,
    room: number,
  ): void {
    const weights = this.#weights;
    const card = bytes[at + SLOTS + from]!;
    const rank = card >> 2;
    if (from < COLUMN_COUNT && this.#freeCells > 0) {
      const placed = weights.filledCell + weights.cellRank * rank + weights.toCell;
      this.#queue.add(
        state,
        packMove(card, from, this.#freeCell),
        lifted + placed + this.#roomCost[room - 1]!,
      );
    }
    if (rank === bytes[at + (card & 3)]! + 1) {
      const lead = rank - Math.min(bytes[at + ((card & 3) ^ 1)]!, bytes[at + ((card & 3) ^ 3)]!);
      const placed = weights.toHome + weights.homeEarly * lead - weights.card - weights.step;
      this.#queue.add(state, packMove(card, from, HOME), lifted + placed + this.#roomCost[room]!);
    }
  }

  #baringCost(bytes: Uint8Array, at: number, card: number): number {
    if (card === NOTHING) return 0;
    const weights = this.#weights;
    return (
      (card >> 2 === bytes[at + (card & 3)]! + 1 ? weights.baresRiser : 0) +
      ((this.#lastKinds >> hostKindOf(card)) & 1) * weights.baresMover +
      ((this.#hostsForColumns >> kindOf(card)) & 1) * weights.baresHost +
      ((this.#hostsForCells >> kindOf(card)) & 1) * weights.baresHostForCell
    );
  }
}
