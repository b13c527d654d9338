import type { Board } from '../../solver/board.ts';
import { DEAL, MOVE_CODES, sourceIn, UNSEEN } from '../../solver/codes.ts';
import { EMPTY } from '../../solver/columns.ts';
import { branchOf, NO_STATE, ROOT, Tree } from '../../solver/tree.ts';
import { Agenda } from './agenda.ts';
import type { BlindTable } from './blind-table.ts';
import { fillColumns } from './filling.ts';
import { lengthAfter, lengthOf } from './moves.ts';
import { listStretches } from './stretches.ts';

const SLICE = 512;
/** Leaves room on the agenda for tables that are tidier than the first. */
const FIRST_KEY = 1024;
/** The distance that is worth going for a table that is one cheaper. */
const PULL = 0.15;

// An ending's value is the network's log-odds of a win, and these. A search finds the faults of any estimate, and
// the plain cost of the table is wrong in other places than the network is.
const PROGRESS_SHARE = 0.5;
const COST_SHARE = 0.0015;
const DEALING_TOLL = 0.6;
export const MOVE_TOLL = 0.01;
/** A row is not considered from other tables if one from the first is so far behind. */
const DEALING_MARGIN = 0.3;
/** In rings, what a step of distance takes off an ending's value, and what it is worth in cost. */
const RING_TOLL = 0.002;
const DISTANCE_PER_COST = 4;

/** Counted in positions. */
export interface Reach {
  /** The search goes no further than this once it has an ending, but to finish a ring. */
  readonly enough: number;
  readonly most: number;
  /** How many more an ending counts as, for a caller who has work to do on each. */
  readonly perEnding?: number;
  /** What each move takes off an ending's value, but for in rings. */
  readonly toll?: number;
}

/** A state where a card is turned or a suit finished, or one from which the columns are filled and a row is dealt. */
export interface Ending {
  readonly state: number;
  readonly deals: boolean;
  readonly winOdds: number;
  readonly progressOdds: number;
  /** What the player plays for, in log-odds. */
  readonly value: number;
}

/**
 * One search over the cards in sight, from the position on the board. It goes first where the table gets tidier,
 * or else widens in whole rings of equal distance, which is weaker and cannot circle (see `rings.ts`).
 */
export class Lookahead {
  readonly tree: Tree;
  endings: Ending[] = [];
  /** Whether there are positions left that the search did not get to. */
  ranOut = false;
  /** Positions made, over all searches. */
  work = 0;
  readonly #table: BlindTable;
  readonly #board: Board;
  readonly #inRings: boolean;
  readonly #agenda = new Agenda();
  /** The states that are no endings. */
  #stops: number[] = [];
  // By state.
  readonly #distances: number[] = [0];
  readonly #tolls: number[] = [0];
  readonly #costs: number[] = [0];
  #toll = MOVE_TOLL;
  #setsLeft = 0;
  #inWholeRings = 0;

  constructor(table: BlindTable, { inRings = false } = {}) {
    this.tree = new Tree(table.board);
    this.#table = table;
    this.#board = table.board;
    this.#inRings = inRings;
  }

  get best(): Ending | undefined {
    let best: Ending | undefined;
    for (const ending of this.endings) if (best === undefined || ending.value > best.value) best = ending;
    return best;
  }

  /** The state with the least disorder, allowing for the way there. */
  get tidiest(): number {
    const worth = (state: number): number =>
      this.#costs[state]! * DISTANCE_PER_COST + this.#distances[state]!;
    return this.#stops.reduce((best, state) => (worth(state) < worth(best) ? state : best));
  }

  /** `movesMade` are those that led to the board's position, so that values compare from one search to the next. */
  *search(reach: Reach, movesMade = 0): Generator<void, void> {
    const { tree } = this;
    tree.restart();
    this.#agenda.clear();
    this.endings = [];
    this.#stops = [];
    this.#setsLeft = this.#board.setsLeft;
    this.#toll = reach.toll ?? MOVE_TOLL;
    this.#tolls[ROOT] = movesMade * this.#toll;
    this.#open(ROOT, ROOT, DEAL);
    const dealAtOnce = this.#addDeal(ROOT);
    while (this.#widen(reach)) yield;
    this.work += tree.size;
    this.ranOut = this.#agenda.size > 0 || this.#inWholeRings < tree.size;
    if (this.#inWholeRings < tree.size) {
      this.endings = this.endings.filter(({ state }) => state < this.#inWholeRings);
      this.#stops = this.#stops.filter((state) => state < this.#inWholeRings);
    }
    if (dealAtOnce === undefined) return;
    // Tidying seldom makes up for so much, and judging every stop would double the work.
    if (!this.#inRings && dealAtOnce.value < this.best!.value - DEALING_MARGIN) return;
    for (let from = 1; from < this.#stops.length; from += SLICE) {
      if (from > 1) yield;
      this.#addDeals(from, Math.min(from + SLICE, this.#stops.length));
    }
  }

  lineTo(ending: Ending): number[] {
    const line = this.tree.lineTo(ending.state);
    this.load(ending, line);
    return ending.deals ? [...line, DEAL] : line;
  }

  /** Puts the ending on the board as it was judged: with its columns filled, and before its row. */
  load({ state, deals }: Ending, line?: number[]): void {
    this.tree.load(state);
    if (deals) fillColumns(this.#board, line);
  }

  /** Makes a slice of positions, and tells whether there are more to make. */
  #widen({ enough, most, perEnding = 0 }: Reach): boolean {
    const { tree, endings } = this;
    const agenda = this.#agenda;
    for (let tried = 0; tried < SLICE; tried++) {
      const size = tree.size + endings.length * perEnding;
      const mayStop = !this.#inRings || agenda.size === 0 || agenda.lowestKey > agenda.takenKey;
      if (mayStop) this.#inWholeRings = tree.size;
      if (agenda.size === 0 || size > most || (mayStop && size > enough && endings.length > 0)) return false;
      this.#follow(agenda.take(), agenda.note);
    }
    return true;
  }

  #follow(branch: number, length: number): void {
    const board = this.#board;
    const state = this.tree.grow(branch);
    if (state === NO_STATE) return;
    const parent = (branch / MOVE_CODES) | 0;
    const move = branch & (MOVE_CODES - 1);
    this.#distances[state] = this.#distances[parent]! + length;
    this.#tolls[state] = this.#tolls[parent]! + (this.#inRings ? length * RING_TOLL : this.#toll);
    this.#costs[state] = board.cost;
    if (board.isStranded) return;
    const source = board.table[sourceIn(move)]!;
    const turnsCard = source !== EMPTY && board.columns.topCard(source) === UNSEEN;
    if (turnsCard || board.setsLeft < this.#setsLeft) this.#addEnding(state, false);
    else this.#open(state, parent, move);
  }

  #open(state: number, parent: number, last: number): void {
    const board = this.#board;
    const costs = this.#costs;
    if (state === ROOT) costs[ROOT] = board.cost;
    this.#stops.push(state);
    const isPlain = this.#inRings || state === ROOT;
    const pull = isPlain ? 0 : (PULL * (costs[state]! - costs[ROOT]!)) | 0;
    const key = FIRST_KEY + this.#distances[state]! + pull;
    const gained = costs[state]! < costs[parent]!;
    const plain = board.listShifts(false);
    const listed = this.#inRings ? plain : listStretches(board, plain);
    for (let index = 0; index < listed; index++) {
      const move = board.shifts[index]!;
      const own = lengthOf(board, move);
      const length = isPlain ? own : lengthAfter(last, gained, move, own);
      this.#agenda.offer(branchOf(state, move), key + length, length);
    }
  }

  #addDeals(from: number, to: number): void {
    for (let index = from; index < to; index++) this.#addDeal(this.#stops[index]!);
  }

  #addDeal(state: number): Ending | undefined {
    if (this.#board.rowsLeft === 0) return undefined;
    this.tree.load(state);
    return fillColumns(this.#board) ? this.#addEnding(state, true) : undefined;
  }

  #addEnding(state: number, deals: boolean): Ending {
    const { judge, unseen } = this.#table;
    judge.judge(deals);
    const { winOdds, progressOdds } = judge.network;
    const cost = this.#board.cost;
    // With every card in sight the solver says what wins, and the tidiest way is the shortest.
    const worth =
      unseen.total === 0
        ? -cost * DISTANCE_PER_COST * RING_TOLL
        : winOdds + PROGRESS_SHARE * progressOdds - COST_SHARE * cost - (deals ? DEALING_TOLL : 0);
    const ending = { state, deals, winOdds, progressOdds, value: worth - this.#tolls[state]! };
    this.endings.push(ending);
    return ending;
  }
}
