import { ACE } from '../../../cards/card.ts';
import { CANDIDATES_PER_STATE } from '../solver/beam.ts';
import { Board, type SpiderLayout } from '../solver/board.ts';
import { DEAL, rankIn, targetIn } from '../solver/codes.ts';
import { EMPTY } from '../solver/columns.ts';
import { Shortlist } from '../solver/shortlist.ts';
import { branchOf, NO_STATE, parentIn, ROOT, Tree } from '../solver/tree.ts';
import type { Weights } from '../solver/weights.ts';

/** Tuned by play. Hidden cards and empty columns count for more than when every card is known. */
const BLIND_WEIGHTS: Weights = {
  hiddenCard: 42,
  offSuit: 30,
  gap: 8,
  blocking: 8,
  firstGap: 10,
  usedColumn: 46,
  kingsColumn: 42,
  unfinishedSet: 16,
};
const DEALING_COST = 200;
const SPLITTING_COST = 90;
const HOST_RANK_GAIN = 5;
/** After this many moves without a new best, the search only fills the empty columns for a row. */
const PATIENCE = 5;
const SLICE = 512;

interface Ending {
  readonly line: number[];
  readonly cost: number;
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

/** A beam search over the cards in sight, for lines that end by turning a card, finishing a suit or dealing a row. */
export class Lookahead {
  readonly #tree: Tree;
  readonly #width: number;
  readonly #hiddenCards: number;
  readonly #setsLeft: number;
  /** By state. The root's stands for dealing at once. */
  readonly #firstMoves = [DEAL];
  /** The best for each first move. */
  readonly #endings = new Map<number, Ending>();
  #candidates: Shortlist;
  #lowestCost = Infinity;
  #depth = 0;
  #onlyFills = false;

  constructor(layout: SpiderLayout, width: number) {
    const board = new Board(layout, BLIND_WEIGHTS);
    this.#tree = new Tree(board);
    this.#width = width;
    this.#hiddenCards = board.hiddenCards;
    this.#setsLeft = board.setsLeft;
    this.#candidates = new Shortlist(Infinity);
  }

  /** Gives lines with different first moves, the best first. */
  *search(): Generator<void, number[][]> {
    this.#open(ROOT);
    for (let idle = 0; this.#candidates.size > 0;) {
      const before = this.#lowestCost;
      this.#onlyFills ||= idle >= PATIENCE;
      yield* this.#deepen();
      idle = this.#lowestCost < before ? 0 : idle + 1;
    }
    return [...this.#endings.values()]
      .toSorted((one, other) => one.cost - other.cost)
      .map(({ line }) => line);
  }

  *#deepen(): Generator<void, void> {
    const { board } = this.#tree;
    const candidates = this.#candidates;
    this.#candidates = new Shortlist(this.#width * CANDIDATES_PER_STATE);
    this.#depth++;
    for (let opened = 0, tried = 0; opened < this.#width && candidates.size > 0; tried++) {
      if (tried % SLICE === 0) yield;
      const branch = candidates.takeCheapest();
      const state = this.#tree.grow(branch);
      if (state === NO_STATE) continue;
      // A branch from the root is the bare move.
      this.#firstMoves[state] = parentIn(branch) === ROOT ? branch : this.#firstMoves[parentIn(branch)]!;
      if (board.isStranded) continue;
      if (board.hiddenCards < this.#hiddenCards || board.setsLeft < this.#setsLeft) {
        this.#end(state, board.cost - hostRanks(board) * HOST_RANK_GAIN, []);
      } else {
        this.#open(state);
        opened++;
      }
    }
  }

  #end(state: number, endCost: number, lastMoves: readonly number[]): void {
    const cost = endCost + this.#depth;
    const first = this.#firstMoves[state]!;
    this.#lowestCost = Math.min(this.#lowestCost, cost);
    if (cost < (this.#endings.get(first)?.cost ?? Infinity)) {
      this.#endings.set(first, { line: [...this.#tree.lineTo(state), ...lastMoves], cost });
    }
  }

  #open(state: number): void {
    const { board } = this.#tree;
    const { cost } = board;
    this.#lowestCost = Math.min(this.#lowestCost, cost + DEALING_COST);
    if (board.canDeal) this.#end(state, cost + DEALING_COST, [DEAL]);
    const listed = board.listShifts(false);
    for (let index = 0; index < listed; index++) {
      const move = board.shifts[index]!;
      if (this.#onlyFills && board.table[targetIn(move)] !== EMPTY) continue;
      const splitting = board.splitsRun(move) ? SPLITTING_COST : 0;
      this.#candidates.offer(branchOf(state, move), cost + board.costOf(move) + splitting);
    }
  }
}
