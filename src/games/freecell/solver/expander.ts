// Queues a position's moves, each with an estimate of the position that it leads to. Most are never tried, so those
// positions are not built.
//
// No win is lost by what is left out. Free cells are alike and so are empty columns, so one of each is tried. Moving
// a whole column to an empty one changes nothing. Any run can also move card by card, and every move of one card is
// tried, so only the longest run is tried on an empty column.
//
// The search spends most of its time here. Tables and numbers that are this module's own constants are compiled into
// the code, where fields and imports are looked up at each use.
import { KING } from '../../../cards/card.ts';
import { COLUMN_COUNT } from '../position.ts';
import * as layout from './board.ts';
import { MOST_MOVES, type MoveQueue } from './queue.ts';
import { QUICK, type Weights } from './weights.ts';

const { BOARD_WORDS, buildsOn, CODES, HOME, NOTHING, packMove, SLOT_COUNT, SLOTS, targetOfMove } = layout;
const TARGET = packMove(0, 0, 1);
const COLUMNS = COLUMN_COUNT;
/** Keeps costs above zero, although some weights are below. */
const BASE_COST = 1000;
const CROWD_BITS = 9;

/** How a card lies on another. The next number up stands for the same with a lower card somewhere beneath. */
const BUILT = 0;
const LOOSE = 2;
const LOOSE_ON_LOWER = 4;
const LIES = Uint8Array.from({ length: CODES << 6 }, (_, pair) => {
  const [card, host] = [pair >> 6, pair & 63];
  if (buildsOn(card, host)) return BUILT;
  return card >> 2 > host >> 2 ? LOOSE_ON_LOWER : LOOSE;
});

// The weights in use, as tables.
/** By how many ranks a card is above its foundation. */
const coverCosts = new Int32Array(KING + 1);
/** By the number of free cells and empty columns together. */
const roomCosts = new Int32Array(SLOT_COUNT + 2);
const lieCosts = new Int32Array(LOOSE_ON_LOWER + 2);
/** By card, for one that is the deepest of its column. */
const baseCosts = new Int32Array(CODES);

// The position in hand.
const boardWords = new Int32Array(BOARD_WORDS);
const board = new Uint8Array(boardWords.buffer);
/** These three are by card, and cover it and all beneath it. A toll is what each card on top pays for being in the way. */
const lowestRanks = new Uint8Array(CODES).fill(KING + 1);
const tolls = new Int32Array(CODES);
const pileCosts = new Int32Array(CODES);
const stack = new Uint8Array(CODES);
/** By kind: a bit for each column that ends in it. */
const columnsEndingIn = new Uint8Array(32);
/** Each move, followed by what it adds to the cost. */
const offers = new Int32Array(2 * MOST_MOVES);
const hand = {
  /** Searches can be under way together, so each has a number. */
  search: 0,
  weights: QUICK,
  state: 0,
  /** A bit for each kind that ends a column, that a column's last card builds on, and that a cell's card does. */
  lastKinds: 0,
  hostsForColumns: 0,
  hostsForCells: 0,
  freeCells: 0,
  emptyColumns: 0,
  freeCell: 0,
  emptyColumn: 0,
};

/** Twins in rank and colour are of one kind. A card builds on the kind `hostKindOf` it. */
const kindOf = (card: number): number => ((card >> 2) << 1) | (card & 1);
const hostKindOf = (card: number): number => (kindOf(card) + 2) ^ 1;

let searches = 0;

export class Expander {
  readonly #queue: MoveQueue;
  #weights = QUICK;
  #cellCount = 0;
  #search = 0;
  /** The states seen, by a hash of their foundations. */
  readonly #crowds = new Int32Array(1 << CROWD_BITS);

  constructor(queue: MoveQueue) {
    this.#queue = queue;
  }

  use(weights: Weights, cellCount: number): void {
    this.#weights = weights;
    this.#cellCount = cellCount;
    this.#crowds.fill(0);
    this.#search = ++searches;
  }

  /** The board is at a word's offset, and came from the parent's by the move and the safe ones after it. */
  expand(words: Int32Array, at: number, state: number, parent: number, move: number, steps: number): void {
    const weights = this.#weights;
    const followsOn = hand.search === this.#search && hand.state === parent && boardWords[0] === words[at];
    if (hand.search !== this.#search) takeWeights(weights);
    hand.search = this.#search;
    hand.state = state;
    for (let word = 0; word < BOARD_WORDS; word++) boardWords[word] = words[at + word]!;
    // With the foundations as they were, only the cards that moved cost anything new.
    if (!followsOn)
      for (let column = 0; column < COLUMNS; column++) surveyPile(board[SLOTS + column]!, NOTHING);
    else if (targetOfMove(move) < COLUMNS) surveyPile(board[SLOTS + targetOfMove(move)]!, board[move & 63]!);

    const foundations = board[0]! | (board[1]! << 4) | (board[2]! << 8) | (board[3]! << 12);
    const crowd = this.#crowds[Math.imul(foundations, 0x9e37_79b1) >>> (32 - CROWD_BITS)]!++;
    const history = weights.step * (steps + 1) + ((weights.crowding * Math.sqrt(crowd)) | 0);
    const cardsLeft = 52 - board[0]! - board[1]! - board[2]! - board[3]!;
    const cost = BASE_COST + history + surveySlots(this.#cellCount) + weights.card * cardsLeft;
    let offered = 0;
    for (let slot = 0; slot < SLOT_COUNT; slot++) {
      if (board[SLOTS + slot] !== NOTHING) offered = offerMovesFrom(slot, offered);
    }
    this.#queue.addAll(state, cost, offers, offered);
    for (let column = 0; column < COLUMNS; column++) columnsEndingIn[kindOf(board[SLOTS + column]!)] = 0;
  }
}

function takeWeights(weights: Weights): void {
  const blocker = weights.loose + weights.looseBlocker;
  hand.weights = weights;
  lieCosts.set([0, weights.builtBlocker, weights.loose, blocker, 0, blocker + weights.looseOnLower]);
  coverCosts.set([0, weights.overNext, weights.overSecond, weights.overThird, weights.overFourth]);
  roomCosts.set([weights.noRoom, weights.roomForOne, weights.roomForTwo]);
  for (let card = 0; card < CODES; card++)
    baseCosts[card] = weights.filledColumn + weights.lowBase * (KING - (card >> 2));
}

/** Fills the tables for the cards from `last` down to, but not including, one that is surveyed already. */
const surveyPile = (last: number, surveyed: number): void => {
  let height = 0;
  for (let card = last; card !== surveyed; card = board[card]!) stack[height++] = card;
  let host = surveyed;
  if (host === NOTHING && height > 0) {
    host = stack[--height]!;
    pileCosts[host] = baseCosts[host]!;
    tolls[host] = coverCosts[(host >> 2) - board[host & 3]!]!;
    lowestRanks[host] = host >> 2;
  }
  let cost = pileCosts[host]!;
  let toll = tolls[host]!;
  let lowestRank = lowestRanks[host]!;
  while (height > 0) {
    const card = stack[--height]!;
    const rank = card >> 2;
    // A branch here could not be guessed.
    const blocks = (lowestRank - rank) >>> 31;
    pileCosts[card] = cost = (cost + toll + lieCosts[LIES[(card << 6) | host]! + blocks]!) | 0;
    tolls[card] = toll = (toll + coverCosts[rank - board[card & 3]!]!) | 0;
    lowestRanks[card] = lowestRank = rank + ((lowestRank - rank) & (0 - blocks));
    host = card;
  }
};

/** Takes in the cells and the ends of the columns, and gives the cost of where the cards lie. */
const surveySlots = (cellCount: number): number => {
  const { weights } = hand;
  let cost = 0;
  hand.lastKinds = hand.hostsForColumns = hand.hostsForCells = hand.freeCells = hand.emptyColumns = 0;
  for (let slot = COLUMNS + cellCount - 1; slot >= COLUMNS; slot--) {
    const card = board[SLOTS + slot]!;
    if (card === NOTHING) {
      hand.freeCells++;
      hand.freeCell = slot;
    } else {
      hand.hostsForCells |= 1 << hostKindOf(card);
      cost += weights.filledCell + weights.cellRank * (card >> 2);
    }
  }
  for (let column = COLUMNS - 1; column >= 0; column--) {
    const last = board[SLOTS + column]!;
    if (last === NOTHING) {
      hand.emptyColumns++;
      hand.emptyColumn = column;
    } else {
      columnsEndingIn[kindOf(last)]! |= 1 << column;
      hand.lastKinds |= 1 << kindOf(last);
      hand.hostsForColumns |= 1 << hostKindOf(last);
      cost += pileCosts[last]!;
    }
  }
  return cost;
};

/** For a run of this length that starts with the card. */
const placeCost = (card: number, host: number, length: number): number => {
  const excess = (card >> 2) - lowestRanks[host]!;
  const head = lieCosts[LIES[(card << 6) | host]! + ((0 - excess) >>> 31)]!;
  const rest = length === 1 ? 0 : Math.max(0, Math.min(length, excess) - 1) * hand.weights.builtBlocker;
  return head + rest + length * tolls[host]!;
};

const baringCost = (card: number): number => {
  const { weights } = hand;
  return (
    (card >> 2 === board[card & 3]! + 1 ? weights.baresRiser : 0) +
    (weights.baresMover & (0 - ((hand.lastKinds >> hostKindOf(card)) & 1))) +
    (weights.baresHost & (0 - ((hand.hostsForColumns >> kindOf(card)) & 1))) +
    (weights.baresHostForCell & (0 - ((hand.hostsForCells >> kindOf(card)) & 1)))
  );
};

/** Adds to `offers` after so many words, and gives the new number. */
const offerMovesFrom = (from: number, offered: number): number => {
  const { weights, freeCells, emptyColumns } = hand;
  const isCell = from >= COLUMNS;
  const longest = (freeCells + 1) << emptyColumns;
  const last = board[SLOTS + from]!;
  const onward = weights.hostsCell & (0 - ((hand.hostsForCells >> kindOf(last)) & 1));
  let end = offered;
  for (let card = last, length = 1; length <= longest; length++) {
    const beneath = isCell ? NOTHING : board[card]!;
    const isHead = LIES[(card << 6) | beneath] !== BUILT;
    const hosts = columnsEndingIn[hostKindOf(card)]!;
    const fitsEmpty =
      emptyColumns > 0 &&
      (isCell || beneath !== NOTHING) &&
      length * 2 <= longest &&
      (length === 1 || isHead);
    const fitsCell = length === 1 && !isCell && freeCells > 0;
    const fitsHome = length === 1 && card >> 2 === board[card & 3]! + 1;
    if (fitsCell || hosts !== 0 || fitsEmpty || fitsHome) {
      const room = freeCells + emptyColumns + (beneath === NOTHING ? 1 : 0);
      const inCell = weights.filledCell + weights.cellRank * (card >> 2);
      let lifted = isHead ? 0 : weights.splitsRun;
      if (isCell) lifted -= inCell;
      else if (beneath === NOTHING) lifted -= baseCosts[card]!;
      else if (length === 1) lifted += baringCost(beneath) - pileCosts[card]! + pileCosts[beneath]!;
      else lifted += baringCost(beneath) - placeCost(card, beneath, length);
      const move = packMove(card, from, 0);
      if (fitsEmpty) {
        offers[end++] = move + hand.emptyColumn * TARGET;
        offers[end++] = lifted + baseCosts[card]! + weights.toEmptyColumn + onward + roomCosts[room - 1]!;
      }
      for (let left = hosts; left !== 0; left &= left - 1) {
        const to = 31 - Math.clz32(left & -left);
        offers[end++] = move + to * TARGET;
        offers[end++] = lifted + placeCost(card, board[SLOTS + to]!, length) + onward + roomCosts[room]!;
      }
      if (fitsCell) {
        offers[end++] = move + hand.freeCell * TARGET;
        offers[end++] = lifted + inCell + weights.toCell + roomCosts[room - 1]!;
      }
      if (fitsHome) {
        offers[end++] = move + HOME * TARGET;
        offers[end++] = lifted + homeCost(card) + roomCosts[room]!;
      }
    }
    if (isHead) break;
    card = beneath;
  }
  return end;
};

function homeCost(card: number): number {
  const { weights } = hand;
  const lead = (card >> 2) - Math.min(board[(card & 3) ^ 1]!, board[(card & 3) ^ 3]!);
  return weights.toHome + weights.homeEarly * lead - weights.card - weights.step;
}
