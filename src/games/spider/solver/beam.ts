import { COLUMN_COUNT } from '../position.ts';
import type { Board } from './board.ts';
import { DEAL, targetIn } from './codes.ts';
import { EMPTY } from './columns.ts';
import { Shortlist } from './shortlist.ts';
import { branchOf, NO_STATE, ROOT, Tree } from './tree.ts';

/** Many candidates turn out to have been reached before. */
const CANDIDATES_PER_STATE = 4;
/** How many moves without a new best end the play between two rows, and after the last. */
const PATIENCE = 7;
const LAST_PATIENCE = 10;
const SPLITTING_COST = 55;
/** Keeps the narrowest beams from running out of candidates. */
const SPARE_WIDTH = 4;
const BYTES_PER_CANDIDATE = 16;
/** Candidates tried between two yields. */
const SLICE = 512;

/**
 * Looks for a win one row of the stock at a time. Between two rows it follows the `width` tidiest positions move
 * by move until they stop improving; the best of all these then get the next row. It proves nothing by failing.
 */
export class Beam {
  line: number[] | undefined;
  /** It adds no states beyond this number, and yields until the number is raised. */
  stateLimit = Infinity;
  /** Whether a wider beam would have followed more positions. */
  wasTooNarrow = false;
  readonly #tree: Tree;
  readonly #width: number;
  #candidates: Shortlist;
  #nextCandidates: Shortlist;
  readonly #deals: Shortlist;
  /** Moves into an empty column, by the number that they leave empty. They cost too much to be followed unbidden. */
  readonly #fillings: Shortlist[];
  #lowestCost = Infinity;
  #tried = 0;

  constructor(board: Board, width: number) {
    const shortlist = (): Shortlist => new Shortlist((width + SPARE_WIDTH) * CANDIDATES_PER_STATE);
    this.#tree = new Tree(board);
    this.#width = width;
    this.#candidates = shortlist();
    this.#nextCandidates = shortlist();
    this.#deals = shortlist();
    this.#fillings = Array.from({ length: COLUMN_COUNT }, shortlist);
  }

  get states(): number {
    return this.#tree.size - 1;
  }

  get bytesNeeded(): number {
    return (
      this.#tree.bytesNeeded + (COLUMN_COUNT + 3) * this.#width * CANDIDATES_PER_STATE * BYTES_PER_CANDIDATE
    );
  }

  *search(): Generator<void, void> {
    const rows = this.#tree.board.rowsLeft;
    this.#offerMoves(ROOT, false);
    for (let rowsLeft = rows; rowsLeft > 0; rowsLeft--) {
      yield* this.#improve(PATIENCE);
      for (const fillings of this.#fillings.toReversed()) yield* this.#follow(fillings, true);
      this.#lowestCost = Infinity;
      yield* this.#follow(this.#deals, false);
    }
    yield* this.#improve(LAST_PATIENCE);
  }

  *#improve(patience: number): Generator<void, void> {
    for (let idle = 0; idle < patience && this.#nextCandidates.size > 0;) {
      const before = this.#lowestCost;
      [this.#candidates, this.#nextCandidates] = [this.#nextCandidates, this.#candidates];
      yield* this.#follow(this.#candidates, false);
      idle = this.#lowestCost < before ? 0 : idle + 1;
    }
    this.#nextCandidates.clear();
  }

  *#follow(candidates: Shortlist, onlyFills: boolean): Generator<void, void> {
    const end = this.states + this.#width;
    while (candidates.size > 0 && this.states < end && this.line === undefined) {
      while (this.states >= this.stateLimit) yield;
      this.#tryCandidate(candidates.takeCheapest(), onlyFills);
      if (++this.#tried % SLICE === 0) yield;
    }
    this.wasTooNarrow ||= candidates.size > 0 || candidates.hasDropped;
    candidates.clear();
  }

  #tryCandidate(branch: number, onlyFills: boolean): void {
    const tree = this.#tree;
    const state = tree.grow(branch);
    if (state === NO_STATE || tree.board.isStranded) return;
    if (tree.board.setsLeft === 0) this.line = tree.lineTo(state);
    else this.#offerMoves(state, onlyFills);
  }

  #offerMoves(state: number, onlyFills: boolean): void {
    const { board } = this.#tree;
    const { cost, emptyColumns, table, rowsLeft } = board;
    this.#lowestCost = Math.min(this.#lowestCost, cost);
    if (rowsLeft > 0 && emptyColumns === 0)
      this.#deals.offer(branchOf(state, DEAL), cost + board.costOf(DEAL));
    if (onlyFills && emptyColumns === 0) return;
    const listed = board.listShifts(false);
    for (let index = 0; index < listed; index++) {
      const move = board.shifts[index]!;
      const branch = branchOf(state, move);
      const costAfter = cost + board.costOf(move);
      const fills = table[targetIn(move)] === EMPTY;
      if (fills && rowsLeft > 0) this.#fillings[emptyColumns - 1]!.offer(branch, costAfter);
      if (!onlyFills)
        this.#nextCandidates.offer(branch, costAfter + (board.splitsRun(move) ? SPLITTING_COST : 0));
    }
  }
}
