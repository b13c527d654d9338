// Why hints cannot circle. An ending's value is its table's cost plus its distance, and a hint takes a shortest way
// to the lowest value in reach. One move on, that ending is nearer. It is also still in reach: the search widens in
// whole rings of equal distance, and all that lies nearer than the ending now lay nearer before too. So the lowest
// value, a whole number, falls with every move until a card is turned, a suit finished or a row dealt.
import { ACE } from '../../../cards/card.ts';
import { SET_SIZE } from '../position.ts';
import { Board, type SpiderLayout } from '../solver/board.ts';
import { DEAL, rankIn } from '../solver/codes.ts';
import { Shortlist } from '../solver/shortlist.ts';
import { branchOf, NO_STATE, ROOT, Tree } from '../solver/tree.ts';
import { BLIND_WEIGHTS } from '../solver/weights.ts';
import { Fillings } from './fillings.ts';

const DEALING_COST = 200;
const HOST_RANK_GAIN = 5;
/** The distance that is worth going to save one in cost. */
const DISTANCE_PER_COST = 4;
/** Moves that tidy the table are short, so the search sees furthest along them. */
const LENGTH = { advancing: 1, tidying: 2, other: 6, perCost: 1 / 8, splitting: 10 };
const SLICE = 512;

/** Counted in positions. */
export interface Reach {
  /** The search begins no new ring beyond this, once it has an ending. */
  readonly enough: number;
  readonly most: number;
  /** How many more a finished suit or a turned card counts as, for a caller who has work to do on each. */
  readonly perEnding?: number;
}

export interface Outlook {
  /** Lines to a turned card, a finished suit or a row, the best first. */
  readonly lines: Iterable<number[]>;
  /** The way to the tidiest table in reach. It is empty if that is the one at hand. */
  readonly tidying: number[];
  /** Whether there are positions left that the search did not get to. */
  readonly ranOut: boolean;
}

interface Ending {
  readonly state: number;
  readonly lastMoves: readonly number[];
  readonly value: number;
}

/** How many ranks have a card to go on. The more there are, the likelier it is that a new card can move. */
function hostRanks({ table, columns }: Board): number {
  let [ranksSeen, count] = [0, 0];
  for (const column of table) {
    const rank = rankIn(columns.topCard(column));
    if (rank > ACE && (ranksSeen & (1 << rank)) === 0) count++;
    ranksSeen |= 1 << rank;
  }
  return count;
}

/** It depends on the move's own two columns alone, so moves that share none can change places. */
function lengthOf(board: Board, move: number): number {
  if (board.turnsCard(move) || board.runAfter(move) === SET_SIZE) return LENGTH.advancing;
  const cost = board.costOf(move);
  if (cost < 0) return LENGTH.tidying;
  return LENGTH.other + Math.floor(cost * LENGTH.perCost) + (board.splitsRun(move) ? LENGTH.splitting : 0);
}

/** Dijkstra's search over the cards in sight. */
export class Lookahead {
  readonly #tree: Tree;
  readonly #fillings: Fillings;
  readonly #hiddenCards: number;
  readonly #setsLeft: number;
  readonly #waiting = new Shortlist(Infinity);
  readonly #endings: Ending[] = [];
  /** The states that are no endings. */
  readonly #stops: Ending[] = [];

  constructor(layout: SpiderLayout) {
    const board = new Board(layout, BLIND_WEIGHTS);
    this.#tree = new Tree(board);
    this.#fillings = new Fillings(board);
    this.#hiddenCards = board.hiddenCards;
    this.#setsLeft = board.setsLeft;
  }

  *search({ enough, most, perEnding = 0 }: Reach): Generator<void, Outlook> {
    const [tree, waiting] = [this.#tree, this.#waiting];
    const size = (): number => tree.size + this.#endings.length * perEnding;
    this.#open(ROOT, 0);
    const canDeal = tree.board.rowsLeft > 0 && this.#fillings.cheapest().cost < Infinity;
    let tried = 0;
    while (waiting.size > 0 && (size() <= enough || !(canDeal || this.#endings.length > 0))) {
      const [distance, inWholeRings] = [waiting.lowestCost, tree.size];
      while (waiting.size > 0 && waiting.lowestCost === distance) {
        if (++tried % SLICE === 0) yield;
        this.#follow(waiting.takeCheapest(), distance);
        if (size() > most) return yield* this.#outlook(inWholeRings, true);
      }
    }
    return yield* this.#outlook(tree.size, waiting.size > 0);
  }

  #follow(branch: number, distance: number): void {
    const { board } = this.#tree;
    const state = this.#tree.grow(branch);
    if (state === NO_STATE || board.isStranded) return;
    if (board.hiddenCards === this.#hiddenCards && board.setsLeft === this.#setsLeft) {
      this.#open(state, distance);
      return;
    }
    const cost = board.cost - hostRanks(board) * HOST_RANK_GAIN;
    this.#endings.push({ state, lastMoves: [], value: cost * DISTANCE_PER_COST + distance });
  }

  #open(state: number, distance: number): void {
    const { board } = this.#tree;
    this.#stops.push({ state, lastMoves: [], value: board.cost * DISTANCE_PER_COST + distance });
    const listed = board.listShifts(false);
    for (let index = 0; index < listed; index++) {
      const move = board.shifts[index]!;
      this.#waiting.offer(branchOf(state, move), distance + lengthOf(board, move));
    }
  }

  *#outlook(states: number, ranOut: boolean): Generator<void, Outlook> {
    const tree = this.#tree;
    const sorted = (endings: Ending[]): Ending[] =>
      endings.filter(({ state }) => state < states).toSorted((one, other) => one.value - other.value);
    const [advances, stops] = [sorted(this.#endings), sorted(this.#stops)];
    const endings = sorted([...advances, ...(yield* this.#deals(stops, advances[0]?.value ?? Infinity))]);
    function* lines(): Generator<number[]> {
      for (const { state, lastMoves } of endings) yield [...tree.lineTo(state), ...lastMoves];
    }
    return { lines: { [Symbol.iterator]: lines }, tidying: tree.lineTo(stops[0]!.state), ranOut };
  }

  /** Ways to deal a row, each better than all before it. Filling a column always adds to the cost. */
  *#deals(stops: readonly Ending[], valueToBeat: number): Generator<void, Ending[]> {
    const deals: Ending[] = [];
    if (this.#tree.board.rowsLeft === 0) return deals;
    for (const [index, stop] of stops.entries()) {
      const [least, best] = [
        stop.value + DEALING_COST * DISTANCE_PER_COST,
        deals.at(-1)?.value ?? valueToBeat,
      ];
      if (least >= best) break;
      if (index % SLICE === SLICE - 1) yield;
      this.#tree.load(stop.state);
      const { cost, moves } = this.#fillings.cheapest();
      const value = least + cost * DISTANCE_PER_COST + moves.length;
      if (value < best) deals.push({ state: stop.state, lastMoves: [...moves, DEAL], value });
    }
    return deals;
  }
}
